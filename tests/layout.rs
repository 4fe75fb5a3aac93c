//! The crate keeps the layout that `docs/architecture.md` describes.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use syn::visit::Visit;
use syn::{Item, UseTree};

/// Each may import only from the rows below its own.
const LAYERS: [&[&str]; 7] =
    [&["web"], &["page"], &["app"], &["board", "words", "saves"], &["game"], &["search", "notation"], &["rules"]];

/// A module's or an item's path from the crate's root.
type Name = Vec<String>;

#[derive(Default)]
struct Module {
    /// Every path that it imports or spells out, as written.
    paths: Vec<Name>,
    /// Those of its `pub use` items.
    exports: Vec<Name>,
    source: String,
    only_gathers: bool,
}

impl Module {
    fn add_use(&mut self, mut path: Name, tree: &UseTree) {
        match tree {
            UseTree::Path(part) => {
                path.push(part.ident.to_string());
                return self.add_use(path, &part.tree);
            }
            UseTree::Group(group) => return group.items.iter().for_each(|tree| self.add_use(path.clone(), tree)),
            UseTree::Name(name) => path.push(name.ident.to_string()),
            UseTree::Rename(name) => path.push(name.ident.to_string()),
            UseTree::Glob(_) => path.push("*".into()),
        }
        self.paths.push(path);
    }
}

impl Visit<'_> for Module {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        let known = self.paths.len();
        self.add_use(Vec::new(), &item.tree);
        if !matches!(item.vis, syn::Visibility::Inherited) {
            self.exports.extend_from_slice(&self.paths[known..]);
        }
    }

    /// A module's own tests may reach anywhere.
    fn visit_item_mod(&mut self, _: &syn::ItemMod) {}

    fn visit_path(&mut self, path: &syn::Path) {
        self.paths.push(path.segments.iter().map(|part| part.ident.to_string()).collect());
        syn::visit::visit_path(self, path);
    }

    fn visit_visibility(&mut self, _: &syn::Visibility) {}
}

fn read_modules(folder: &Path, name: &Name, modules: &mut BTreeMap<Name, Module>) {
    for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let stem = path.file_stem().unwrap().to_str().unwrap();
        let own: Name = name.iter().cloned().chain((stem != "mod").then(|| stem.to_owned())).collect();
        if path.is_dir() {
            read_modules(&path, &own, modules);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let source = std::fs::read_to_string(&path).unwrap();
            let file = syn::parse_file(&source).unwrap();
            let only_gathers = file.items.iter().all(|item| matches!(item, Item::Mod(_) | Item::Use(_)));
            let mut module = Module { source, only_gathers, ..Module::default() };
            module.visit_file(&file);
            modules.insert(own, module);
        }
    }
}

fn modules() -> BTreeMap<Name, Module> {
    let mut modules = BTreeMap::new();
    for layer in LAYERS.concat() {
        read_modules(&Path::new("src").join(layer), &vec![layer.to_owned()], &mut modules);
    }
    modules
}

/// The module that defines what `path` names in `from`, through any re-exports; none if it is another crate's.
fn defining_module(modules: &BTreeMap<Name, Module>, from: &[String], path: &[String]) -> Option<Name> {
    match path[0].as_str() {
        "crate" => look_in(modules, &[], &path[1..]),
        "super" => look_in(modules, &from[..from.len() - 1], &path[1..]),
        _ if modules.contains_key(&[from, &path[..1]].concat()) => look_in(modules, from, path),
        _ => None,
    }
}

fn look_in(modules: &BTreeMap<Name, Module>, name: &[String], path: &[String]) -> Option<Name> {
    let Some(item) = path.first() else { return Some(name.to_vec()) };
    let child = [name, &path[..1]].concat();
    if modules.contains_key(&child) {
        return look_in(modules, &child, &path[1..]);
    }
    let module = modules.get(name)?;
    let mut exports = module.exports.iter().map(|export| export.split_last().unwrap());
    if let Some((_, parent)) = exports.clone().find(|(last, parent)| *last == item && !parent.is_empty()) {
        return defining_module(modules, name, &[parent, path].concat());
    }
    let through_glob =
        exports.find_map(|(last, parent)| (last == "*").then(|| look_in(modules, &[name, parent].concat(), path))?);
    // A `mod.rs` with more than its list of exports defines an enum, and a glob may be looking there in vain.
    let is_here = !module.source.contains("\npub use ") || module.source.contains(&format!("enum {item} "));
    through_glob.or(is_here.then(|| name.to_vec()))
}

fn imports() -> BTreeMap<Name, BTreeSet<Name>> {
    let modules = modules();
    let of_module = |(name, module): (&Name, &Module)| {
        let paths = module.paths.iter().filter(|path| path.len() > 1 && !module.only_gathers);
        let used = paths.filter_map(|path| defining_module(&modules, name, path));
        (name.clone(), used.filter(|other| other != name).collect())
    };
    modules.iter().map(of_module).collect()
}

#[test]
fn imports_run_down_the_layers() {
    let depth = |name: &Name| LAYERS.iter().position(|layer| layer.contains(&name[0].as_str())).unwrap();
    for (name, used) in imports() {
        for other in used {
            assert!(other[0] == name[0] || depth(&other) > depth(&name), "{name:?} imports from {other:?}");
        }
    }
}

#[test]
fn no_imports_run_in_a_circle() {
    let mut left = imports();
    assert!(left.values().map(BTreeSet::len).sum::<usize>() > 3 * left.len());
    while let Some(free) = left.iter().find(|(name, used)| {
        used.iter().all(|other| !left.contains_key(other)) || left.values().all(|used| !used.contains(*name))
    }) {
        left.remove(&free.0.clone());
    }
    assert_eq!(left.keys().map(|name| name.join("/")).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn an_import_is_followed_through_every_re_export() {
    let (modules, name) = (modules(), |path: &str| path.split("::").map(String::from).collect::<Name>());
    for (path, module) in [
        ("crate::game::Game", "game::matches::game"),
        ("crate::game::Topic::Holes", "game::lessons::topic"),
        ("crate::game::Mode", "game::activities"),
        ("crate::words::say", "words::text"),
        ("super::Action", "app::action"),
    ] {
        assert_eq!(defining_module(&modules, &name("app::guides"), &name(path)), Some(name(module)));
    }
}
