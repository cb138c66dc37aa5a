// Values that may be errors instead.

// `f` of the value; an error stays.
pub fn map(f: a -> b, r: Result(a, e)): Result(b, e) = match r {
  Ok(x) => Ok(f(x)),
  Err(error) => Err(error),
};

// `f` of the error; a value stays.
pub fn mapError(f: e -> d, r: Result(a, e)): Result(a, d) = match r {
  Ok(x) => Ok(x),
  Err(error) => Err(f(error)),
};

// What `f` makes of the value; an error stays.
pub fn andThen(f: a -> Result(b, e), r: Result(a, e)): Result(b, e) = match r {
  Ok(x) => f(x),
  Err(error) => Err(error),
};

// The value, or else `fallback`.
pub fn withDefault(fallback: a, r: Result(a, e)): a = match r {
  Ok(x) => x,
  Err(_) => fallback,
};

// Whether it is a value.
pub fn isOk(r: Result(a, e)): Bool = match r {
  Ok(_) => true,
  Err(_) => false,
};

// The value, or else a crash with that reason and the error.
pub fn expect(reason: Text, r: Result(a, e)): a where Show(e) = match r {
  Ok(x) => x,
  Err(error) => crash("${reason}: ${error}"),
};

// The value, forgetting an error.
pub fn toOption(r: Result(a, e)): Option(a) = match r {
  Ok(x) => Some(x),
  Err(_) => None,
};

// Every value, or else the first error.
pub fn all(results: List(Result(a, e))): Result(List(a), e) = List.tryMap(id, results);
