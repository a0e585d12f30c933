//! The TypeScript declarations of the door, generated from its Rust types.

use std::collections::BTreeSet;

use ts_rs::{Config, TS, TypeVisitor};

use super::{Arm, ArmVisitor, Reply, visit_arms};

/// A `.d.ts` file whose `Door` maps each request's key to what it asks and what it replies.
pub fn declarations() -> String {
    let mut found = Declarations {
        config: Config::new().with_large_int("number"),
        types: BTreeSet::new(),
        arms: Vec::new(),
    };
    visit_arms(&mut found);
    TypeVisitor::visit::<Reply<()>>(&mut found);
    let types: Vec<_> = found.types.into_iter().collect();
    format!(
        "// Generated from the engine's types. Do not edit.\n\n\
         export type Door = {{\n{}}};\n\n\
         {}",
        found.arms.concat(),
        types.join("\n"),
    )
}

struct Declarations {
    config: Config,
    types: BTreeSet<String>,
    arms: Vec<String>,
}

impl ArmVisitor for Declarations {
    fn visit<A: Arm<Reply: TS + 'static> + TS + 'static>(&mut self) {
        let (ask, reply) = (A::name(&self.config), A::Reply::name(&self.config));
        self.arms.push(format!("  {}: {{ ask: {ask}, reply: {reply} }},\n", A::KEY));
        TypeVisitor::visit::<A>(self);
        TypeVisitor::visit::<A::Reply>(self);
        A::Reply::visit_generics(self);
    }
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        // Only a type with a file of its own has a declaration; the rest are built in.
        if T::output_path().is_some() {
            let docs = T::docs().unwrap_or_default();
            if self.types.insert(format!("{docs}export {}\n", T::decl(&self.config))) {
                T::visit_dependencies(self);
            }
        }
    }
}
