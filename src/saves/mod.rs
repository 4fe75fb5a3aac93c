//! The games, settings and progress kept on a device.

mod backup_format;
mod device;
mod fields;
mod progress;
mod save;
mod settings;
mod storage;

pub use backup_format::{Backup, BackupError};
pub use device::{PageId, Saves};
pub use fields::SaveError;
pub use progress::{GameResult, Progress};
pub use save::{Save, SaveSummary};
pub use settings::{Material, Setting, Settings, Speed, Theme};
pub use storage::{Storage, StorageError};
