//! Prints the TypeScript declarations of what `answer` takes and gives with these features.

fn main() {
    print!("{}", oddsmith::internal::typescript::declarations());
}
