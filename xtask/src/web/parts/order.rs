//! Putting a module's functions in the order that compresses best.
//!
//! gzip sees only 32 kB back. In the order of their names, the copies of a generic function are
//! side by side, and so are a module's functions and the numbers by which they call each other.

use std::{collections::HashMap, convert::Infallible};

use anyhow::Result;
use wasm_encoder::{
    CodeSection, FunctionSection, Module,
    reencode::{Error, Reencode},
};
use wasmparser::{
    CodeSectionReader, CustomSectionReader, FunctionSectionReader, KnownCustom, Name, Parser,
    Payload, TypeRef,
};

/// The same module, sorted by its names and then without them.
pub(crate) fn by_name(wasm: &[u8]) -> Result<Vec<u8>> {
    let mut sorted = Module::new();
    Order::of(wasm)?.parse_core_module(&mut sorted, Parser::new(0), wasm)?;
    let sorted = sorted.finish();
    wasmparser::validate(&sorted)?;
    Ok(sorted)
}

struct Order {
    /// Where each function of the new module was among the old one's own.
    old_places: Vec<usize>,
    /// By old number. Imported functions are numbered first, and keep their numbers.
    new_numbers: HashMap<u32, u32>,
}

impl Order {
    fn of(wasm: &[u8]) -> Result<Self> {
        let (mut imported, mut own, mut names) = (0, 0, HashMap::new());
        for payload in Parser::new(0).parse_all(wasm) {
            match payload? {
                Payload::ImportSection(section) => {
                    for import in section.into_imports() {
                        imported += u32::from(matches!(import?.ty, TypeRef::Func(_)));
                    }
                }
                Payload::FunctionSection(section) => own = section.count(),
                Payload::CustomSection(section) => names.extend(function_names(&section)?),
                _ => {}
            }
        }
        let mut old_numbers = Vec::from_iter(imported..imported + own);
        // A type's own methods, and those that it has from traits, have much in common.
        let name_of =
            |number: &u32| names.get(number).map(|name| name.trim_start_matches(['<', '&']));
        old_numbers.sort_by_key(name_of);
        Ok(Self {
            old_places: old_numbers.iter().map(|number| (number - imported) as usize).collect(),
            new_numbers: old_numbers.into_iter().zip(imported..).collect(),
        })
    }
}

fn function_names<'a>(section: &CustomSectionReader<'a>) -> Result<Vec<(u32, &'a str)>> {
    let mut names = Vec::new();
    let KnownCustom::Name(groups) = section.as_known() else { return Ok(names) };
    for group in groups {
        let Name::Function(functions) = group? else { continue };
        for function in functions {
            let function = function?;
            names.push((function.index, function.name));
        }
    }
    Ok(names)
}

impl Reencode for Order {
    type Error = Infallible;

    fn function_index(&mut self, old: u32) -> Result<u32, Error> {
        Ok(self.new_numbers.get(&old).copied().unwrap_or(old))
    }

    fn parse_function_section(
        &mut self,
        new: &mut FunctionSection,
        old: FunctionSectionReader<'_>,
    ) -> Result<(), Error> {
        let types = old.into_iter().collect::<Result<Vec<_>, _>>()?;
        for &place in &self.old_places {
            new.function(types[place]);
        }
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        new: &mut CodeSection,
        old: CodeSectionReader<'_>,
    ) -> Result<(), Error> {
        let bodies = old.into_iter().collect::<Result<Vec<_>, _>>()?;
        for place in self.old_places.clone() {
            self.parse_function_body(new, bodies[place].clone())?;
        }
        Ok(())
    }

    /// A browser needs none of these.
    fn parse_custom_section(
        &mut self,
        _: &mut Module,
        _: CustomSectionReader<'_>,
    ) -> Result<(), Error> {
        Ok(())
    }
}
