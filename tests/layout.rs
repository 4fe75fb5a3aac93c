//! The crate keeps the layout that `docs/architecture.md` describes.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use syn::visit::Visit;
use syn::{Item, UseTree};

/// Each may import only from the rows below its own.
const LAYERS: [&[&str]; 7] = [
    &["web"],
    &["page"],
    &["app"],
    &["board", "words", "saves"],
    &["game", "solver"],
    &["search", "notation"],
    &["rules"],
];

/// A module's or an item's path from the crate's root.
type Name = Vec<String>;

#[derive(Default)]
struct Module {
    /// Every path that it imports or spells out, as written.
    paths: Vec<Name>,
    types: Vec<String>,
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
            UseTree::Glob(_) => {}
        }
        self.paths.push(path);
    }
}

impl Visit<'_> for Module {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.add_use(Vec::new(), &item.tree);
    }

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
            let file = syn::parse_file(&std::fs::read_to_string(&path).unwrap()).unwrap();
            let only_gathers = file.items.iter().all(|item| matches!(item, Item::Mod(_) | Item::Use(_)));
            let types = file.items.iter().filter_map(|item| match item {
                Item::Struct(syn::ItemStruct { ident, .. })
                | Item::Enum(syn::ItemEnum { ident, .. })
                | Item::Trait(syn::ItemTrait { ident, .. })
                | Item::Type(syn::ItemType { ident, .. }) => Some(ident.to_string()),
                // `named_enum!` has its name just before the braces.
                Item::Macro(made) if made.mac.path.is_ident("named_enum") => {
                    let words = made.mac.tokens.clone().into_iter().map(|token| token.to_string());
                    words.take_while(|word| !word.starts_with('{')).last()
                }
                _ => None,
            });
            let mut module = Module { paths: Vec::new(), types: types.collect(), only_gathers };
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
fn defining_module(modules: &BTreeMap<Name, Module>, from: &Name, path: &[String]) -> Option<Name> {
    let (first, rest) = path.split_first()?;
    let child = [&from[..], std::slice::from_ref(first)].concat();
    let inside = |module: Name| {
        let exported = modules
            .get(&module)
            .and_then(|it| it.paths.iter().find(|path| path.len() > 1 && path.last() == rest.first()));
        let through_export = exported.filter(|_| modules.get(&module).is_some_and(|it| !it.types.contains(&rest[0])));
        let found =
            defining_module(modules, &module, rest).or_else(|| defining_module(modules, &module, through_export?));
        found.or(Some(module))
    };
    match first.as_str() {
        "crate" => inside(Vec::new()),
        "super" => inside(from[..from.len() - 1].to_vec()),
        _ if modules.contains_key(&child) => inside(child),
        _ => None,
    }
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
fn no_two_types_share_a_name() {
    let mut seen = BTreeSet::new();
    let all = modules().into_values().flat_map(|module| module.types);
    assert_eq!(all.filter(|name| !seen.insert(name.clone())).collect::<Vec<_>>(), [""; 0]);
    assert!(["Position", "Speed", "GameResult"].iter().all(|name| seen.contains(*name)));
}
