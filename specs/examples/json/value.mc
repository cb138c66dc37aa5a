// A JSON value. A number keeps its digits and an object its order, so that formatting loses
// nothing.
pub type Json =
  | Null
  | Boolean(Bool)
  | Number(Text)
  | String(Text)
  | Array(List(Json))
  | Object(List((Text, Json)));
