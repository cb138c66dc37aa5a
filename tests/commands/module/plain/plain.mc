// A package that needs no run-time support.
pub fn same(n: Int): Int = n;
