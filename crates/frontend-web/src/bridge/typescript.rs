//! The bridge's types in TypeScript, so that tsc can check the page against them.

use std::{any::type_name, collections::BTreeMap};

use ts_rs::{Config, TS, TypeVisitor};

use super::{GamesMessage, frame::Frame, message::Message};

/// Returns the text of a TypeScript file that declares all that a page may be sent, or may say.
pub fn typescript_declarations() -> String {
    let mut declarations = Declarations {
        // `JSON.parse` makes a number even of a 64-bit integer.
        config: Config::new().with_large_int("number"),
        by_rust_name: BTreeMap::new(),
    };
    declarations.visit::<Frame>();
    declarations.visit::<GamesMessage>();
    declarations.visit::<Message>();
    declarations.by_rust_name.into_values().collect()
}

/// Collects the declaration of each type that it visits, and of the types within those.
struct Declarations {
    config: Config,
    by_rust_name: BTreeMap<&'static str, String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        // ts-rs gives no path to a type that TypeScript has already, such as a string or an array.
        let is_built_in = T::output_path().is_none();
        if is_built_in || self.by_rust_name.contains_key(type_name::<T>()) {
            return;
        }
        let docs = T::docs().unwrap_or_default();
        let declaration = format!("\n{docs}export {}\n", T::decl(&self.config));
        self.by_rust_name.insert(type_name::<T>(), declaration);
        T::visit_dependencies(self);
    }
}
