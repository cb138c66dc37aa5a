// Mutable cells, shared by reference.

// A cell that holds `x`.
pub extern fn new(x: a): Ref(a) = "%refNew";

// What the cell holds.
pub extern fn get(r: Ref(a)): a = "%refGet";

// Makes the cell hold `x`.
pub extern fn set(x: a, r: Ref(a)): Unit = "%refSet";

// Replaces what the cell holds by `f` of it.
pub fn update(f: a -> a, r: Ref(a)): Unit = set(f(get(r)), r);
