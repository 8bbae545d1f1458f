//! House rules that the compiler cannot see.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use syn::visit::Visit;
use unscripted_quarthaven::Spell;
use walkdir::WalkDir;

#[test]
fn the_core_names_no_spell_and_no_game() {
    // A wall is also part of a house.
    let spells = Spell::ALL.iter().map(|spell| spell.art().name).filter(|name| *name != "wall");
    let foreign: Vec<&str> = spells
        .chain(["spell", "mana", "mage", "magic", "veil", "oakhollow", "quarthaven"])
        .collect();
    let files = WalkDir::new(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../core"))
        .into_iter()
        .filter_entry(|entry| entry.file_name() != "node_modules")
        .flatten();
    let files: Vec<_> = files.filter(|entry| entry.file_type().is_file()).collect();
    assert!(files.len() > 30);
    for file in files {
        let source = std::fs::read_to_string(file.path()).unwrap().to_lowercase();
        let mut words =
            source.split(|c: char| !c.is_alphabetic()).map(|word| word.trim_end_matches('s'));
        assert_eq!(words.find(|word| foreign.contains(word)), None, "{}", file.path().display());
    }
}

/// Each of the core's modules, with the others that it names after `crate::`.
fn imports() -> BTreeMap<String, BTreeSet<String>> {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../core/src");
    let root = syn::parse_file(&std::fs::read_to_string(src.join("lib.rs")).unwrap()).unwrap();
    let mut homes = BTreeMap::new();
    for item in &root.items {
        match item {
            syn::Item::Mod(it) => homes.extend([(it.ident.to_string(), it.ident.to_string())]),
            syn::Item::Use(syn::ItemUse { tree: syn::UseTree::Path(path), .. }) => {
                // The names that it gives are those after the last `::`.
                let mut names = &*path.tree;
                while let syn::UseTree::Path(deeper) = names {
                    names = &deeper.tree;
                }
                homes.extend(heads(names).into_iter().map(|it| (it, path.ident.to_string())))
            }
            _ => {}
        }
    }
    let mut imports = BTreeMap::<_, BTreeSet<_>>::new();
    for file in WalkDir::new(&src).into_iter().flatten() {
        let path = file.path().strip_prefix(&src).unwrap();
        if path.extension().is_none_or(|kind| kind != "rs") || path == Path::new("lib.rs") {
            continue;
        }
        let module = path.with_extension("").iter().next().unwrap().to_str().unwrap().to_owned();
        let mut named = Named::default();
        named.visit_file(&syn::parse_file(&std::fs::read_to_string(file.path()).unwrap()).unwrap());
        let others = named.0.iter().map(|name| homes[name].clone()).filter(|it| *it != module);
        imports.entry(module.clone()).or_default().extend(others);
    }
    imports
}

/// The first name of each path in a `use`.
fn heads(tree: &syn::UseTree) -> Vec<String> {
    match tree {
        syn::UseTree::Path(syn::UsePath { ident, .. })
        | syn::UseTree::Name(syn::UseName { ident })
        | syn::UseTree::Rename(syn::UseRename { ident, .. }) => vec![ident.to_string()],
        syn::UseTree::Group(group) => group.items.iter().flat_map(heads).collect(),
        syn::UseTree::Glob(_) => panic!("`crate::*` hides what a module imports"),
    }
}

#[derive(Default)]
struct Named(Vec<String>);

impl Visit<'_> for Named {
    fn visit_use_path(&mut self, path: &syn::UsePath) {
        if path.ident == "crate" {
            self.0.extend(heads(&path.tree));
        }
    }

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 && path.segments[0].ident == "crate" {
            self.0.push(path.segments[1].ident.to_string());
        }
        syn::visit::visit_path(self, path);
    }
}

/// Those that are left once all that import none of the rest have been taken away, again and again.
fn in_circles(mut imports: BTreeMap<String, BTreeSet<String>>) -> Vec<String> {
    loop {
        let left: BTreeSet<String> = imports.keys().cloned().collect();
        imports.retain(|_, others| !others.is_disjoint(&left));
        if imports.len() == left.len() {
            return left.into_iter().collect();
        }
    }
}

#[test]
fn the_core_has_no_circle_of_imports() {
    let mut imports = imports();
    assert_eq!(in_circles(imports.clone()), [""; 0], "{imports:#?}");

    // The check can fail.
    imports.get_mut("world").unwrap().insert("hooks".into());
    assert!(in_circles(imports).contains(&"hooks".into()));
}

#[test]
fn the_mind_depends_on_nothing_of_the_world() {
    let manifest = include_str!("../../core/mind/Cargo.toml");
    let ours = manifest.lines().filter(|line| line.starts_with("unscripted-"));
    assert_eq!(ours.collect::<Vec<_>>(), ["unscripted-endpoint.workspace = true"]);
}
