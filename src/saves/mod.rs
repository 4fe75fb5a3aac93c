//! The games, settings and progress kept on a device.

mod backup;
mod device;
mod format;
mod lines;
mod migration;
mod progress;
mod results;
mod save;
mod settings;
mod storage;

pub use backup::{Backup, BackupError};
pub use device::{PageId, Saves};
pub use lines::{BadLine, Flaw, SaveError};
pub use progress::{Fact, Progress};
pub use results::{GameResult, Results};
pub use save::{Save, SaveSummary};
pub use settings::{GuideMode, Material, Setting, Settings, Speed, Theme};
pub use storage::{Storage, StorageError};
