// Values that may be absent.

// `f` of the value, if there is one.
pub fn map(f: a -> b, o: Option(a)): Option(b) = mapOption(f, o);

// What `f` makes of the value, if there is one.
pub fn andThen(f: a -> Option(b), o: Option(a)): Option(b) = match o {
  None => None,
  Some(x) => f(x),
};

// `o` if it has a value, and otherwise `other`.
pub fn orElse(other: Option(a), o: Option(a)): Option(a) = match o {
  None => other,
  Some(_) => o,
};

// The value, or else `fallback`.
pub fn withDefault(fallback: a, o: Option(a)): a = Prelude.withDefault(fallback, o);

// The value, if it passes the test.
pub fn filter(test: a -> Bool, o: Option(a)): Option(a) = match o {
  Some(x) if test(x) => o,
  _ => None,
};

// Whether there is a value.
pub fn isSome(o: Option(a)): Bool = match o {
  None => false,
  Some(_) => true,
};

// Whether there is no value.
pub fn isNone(o: Option(a)): Bool = !isSome(o);

// The value, or else a crash for that reason.
pub fn expect(reason: Text, o: Option(a)): a = match o {
  None => crash(reason),
  Some(x) => x,
};

// The value, or else that error.
pub fn toResult(error: e, o: Option(a)): Result(a, e) = match o {
  None => Err(error),
  Some(x) => Ok(x),
};

// A list of the value, or an empty one.
pub fn toList(o: Option(a)): List(a) = match o {
  None => [],
  Some(x) => [x],
};

// Every value, if none is absent.
pub fn all(options: List(Option(a))): Option(List(a)) =
  if Prelude.all(isSome, options) then Some(List.filterMap(id, options)) else None;
