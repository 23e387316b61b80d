//! The function that answers a problem, where a judge calls one instead of running a program.

/// A function's name and types, declared as in Java: `int solution(int n, int[][] computers)`.
///
/// A type is `int`, `long`, `char` or `String`, in any depth of `[]` or `List<>`. A result may also be `boolean`.
#[derive(Clone, Copy, Debug)]
pub struct Signature {
    /// The declaration.
    pub java: &'static str,
    /// Whether it is a method of `class Solution`, whose source leaves out the usual imports. In JavaScript it is a
    /// function either way.
    pub is_method: bool,
}

/// A name with its type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Parameter {
    /// The name.
    pub name: &'static str,
    /// The type in Java.
    pub java: &'static str,
}

impl Signature {
    /// The function's name, with the type of its result.
    pub fn head(&self) -> Parameter {
        Parameter::new(self.parts().0)
    }

    /// The function's name.
    pub fn name(&self) -> &'static str {
        self.head().name
    }

    /// Its parameters, in the order of the input's lines.
    pub fn parameters(&self) -> impl Iterator<Item = Parameter> + use<> {
        self.parts().1.split(", ").map(Parameter::new)
    }

    fn parts(&self) -> (&'static str, &'static str) {
        self.java.trim_end_matches(')').split_once('(').expect("a signature has parentheses, which a test checks")
    }
}

impl Parameter {
    fn new(declaration: &'static str) -> Self {
        let (java, name) = declaration.split_once(' ').expect("a name has a type, which a test checks");
        Self { name, java }
    }

    /// The type in C++, as it is written after `using namespace std`.
    pub fn cpp(&self) -> String {
        let element = match self.java.trim_start_matches("List<").trim_end_matches(['[', ']', '>']) {
            "int" | "Integer" => "int",
            "long" | "Long" => "long long",
            "char" | "Character" => "char",
            "boolean" => "bool",
            "String" => "string",
            other => panic!("no driver reads the type {other}, which a test checks"),
        };
        let depth = self.java.matches(['[', '<']).count();
        format!("{}{element}{}", "vector<".repeat(depth), ">".repeat(depth))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_declaration_gives_names_and_types() {
        let signature = Signature { java: "int f(char[][] grid, List<String> words, long k)", is_method: true };
        let parameters: Vec<_> = signature.parameters().map(|each| format!("{} {}", each.cpp(), each.name)).collect();
        assert_eq!(parameters, ["vector<vector<char>> grid", "vector<string> words", "long long k"]);
        assert_eq!(signature.name(), "f");
    }
}
