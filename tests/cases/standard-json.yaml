# Json's structural codecs. tests/library/json_test.py has its syntax and numbers.
- name: every-shape-goes-there-and-back
  source: |
    type Shape = Dot | Circle(radius: Float) | Name(Text) | Pair(Int, Unit);
    type Id = Id(Int);
    type Span = Span(Byte, Char);
    type Only = Only;
    type Tree(a) = Leaf | Fork(left: Tree(a), value: a, right: Tree(a));
    type Empty = Empty(nothing: Unit, any: Json.Value);
    fn both(x: a): Unit where Json.Encode(a), Json.Decode(a), Eq(a), Show(a) = {
      assertEqual(Json.decode(Json.encode(x)), Ok(x));
      println(Json.encode(x))
    };
    fn main(): Unit = {
      both([Dot, Circle(1e-7), Name("\u{1}\u{8}\\/é"), Pair(Int.least, ())]);
      both((Id(Int.greatest), Span(Byte.of(255), '"'), Only, true));
      both(Fork(Leaf, [Some(1.0), None], Leaf));
      both((Map.of([("b", Set.of([2, 1])), ("a", Set.empty())]), HashMap.of([(2, Ref.new(0)), (-1, Ref.new(1))])));
      both((Vec.of([Ok(1), Err("no")]), HashSet.of(["z", "a"]), (Map.empty() : Map(Text, Int))));
      both(Empty((), Json.Object([("a", Json.Array([Json.Null, Json.Int(1), Json.Float(1.0)]))])));
      println(Json.encode([Float.nan, Float.infinity, -0.0]))
    };
  out: |
    ["Dot",{"Circle":{"radius":1e-7}},{"Name":"\u0001\b\\/é"},{"Pair":[-9223372036854775808,null]}]
    [9223372036854775807,[255,"\""],"Only",true]
    {"Fork":{"left":"Leaf","value":[1.0,null],"right":"Leaf"}}
    [{"a":[],"b":[1,2]},{"2":0,"-1":1}]
    [[{"Ok":1},{"Err":"no"}],["z","a"],{}]
    {"nothing":null,"any":{"a":[null,1,1.0]}}
    [null,null,-0.0]
- name: errors-name-the-path
  source: |
    type Shape = Dot | Circle(radius: Float);
    type Item = Item(id: Int, at: Option((Int, Int)), shape: Option(Shape), sizes: Option(Map(Text, Byte)));
    type Order = Order(items: List(Item));
    type Odd = Odd(Option(Odd));
    fn tell(r: Result(a, Text)): Unit where Show(a) = println(match r { Ok(x) => show(x), Err(why) => why });
    fn item(text: Text): Unit = tell((Json.decode(`{"items":[{"id":0},` ++ text ++ "]}") : Result(Order, Text)) |> Result.map(fn(o) => drop(1, o.items)));
    fn nest(n: Int): Result(Json.Value, Text) = Json.decode(Text.repeat(n, "[") ++ Text.repeat(n, "]"));
    fn main(): Unit = {
      each(item, [`{"id":1,"\u0069d":2}`, `{}`, "{\n\"é\":1, \"id\": null}", `{"id":1.0}`, `{"id":9223372036854775808}`,
        `{"at":[1]}`, `{"at":[1,2,3]}`, `{"at":[1,"2"]}`, `{"shape":"Circle"}`, `{"shape":{"Dot":1}}`, `{"shape":3}`,
        `{"shape":{"Circle":{"radius":1e999}}}`, `{"shape":{"Circle":{"radius":1},"Dot":1}}`, `{"sizes":{"a b":256}}`,
        `{"other":[tru]}`, `{"id":1}]} x`, `{"id`]);
      tell((Json.decode("1") : Result(Odd, Text)));
      tell((Json.decode("\u{FEFF} 1") : Result(Float, Text)));
      println(show(Result.isOk(nest(1000))));
      tell(nest(1_000_000) |> Result.mapError(Text.slice(100, 200)))
    };
  out: |
    [Item(id: 2, at: None, shape: None, sizes: None)]
    items[1].id: the key is missing (line 1, column 22)
    items[1].id: expected an integer, found null (line 2, column 14)
    items[1].id: expected a 64-bit integer without a point or an exponent, found 1.0 (line 1, column 26)
    items[1].id: expected a 64-bit integer without a point or an exponent, found 9223372036854775808 (line 1, column 26)
    items[1].at: expected an array of 2 elements, found ']' (line 1, column 28)
    items[1].at: expected ']' after 2 elements, found ',' (line 1, column 30)
    items[1].at[1]: expected an integer, found a string (line 1, column 29)
    items[1].shape: expected one of "Dot", {"Circle": ...}, found "Circle" (line 1, column 29)
    items[1].shape: expected one of "Dot", {"Circle": ...}, found the key "Dot" (line 1, column 30)
    items[1].shape: expected one of "Dot", {"Circle": ...}, found 3 (line 1, column 29)
    items[1].shape.Circle.radius: expected a number that a Float can hold, found 1e999 (line 1, column 49)
    items[1].shape: expected '}', found ',' (line 1, column 51)
    items[1].sizes["a b"]: expected an integer from 0 to 255, found 256 (line 1, column 36)
    items[1].other[0]: expected a value, found tru (line 1, column 30)
    expected the end, found x (line 1, column 31)
    items[1]: the string is not closed (line 1, column 26)
    the type holds itself without end (line 1, column 1)
    1.0
    true
    ...: arrays and objects nest more than 1,000 deep (line 1, column 1001)
- name: a-function-has-no-json
  source: |
    type Job = Job(run: Int -> Int);
    fn main(): Text = Json.encode(Job(id));
  error: E_TRAIT
  line: 2
- name: the-keys-of-an-object-are-text-or-int
  source: |
    fn main(): Text = Json.encode(Map.of([((1, 2), 3)]));
  error: E_TRAIT
- name: json
  source: |
    type Shape = Dot | Circle(radius: Float) | Named(Text);
    type Item = Item(id: Int, note: Option(Text), shapes: List(Shape));
    fn read(t: Text): Result(Item, Text) = Json.decode(t);
    fn main(): Unit = {
      let item = Item(9007199254740993, None, [Dot, Circle(2.5), Named("a\"b")]);
      println(Json.encode(item));
      println(show(read(Json.encode(item)) == Ok(item)));
      println(show(read(` {"shapes": [], "extra": [1], "id": 1} `)));
      match read(`{"id": 1, "shapes": ["Dot", {"Circle": {"radius": "x"}}]}`) { Err(why) => println(show(Text.contains("shapes[1]", why))), Ok(_) => () }
    };
  out: |
    {"id":9007199254740993,"note":null,"shapes":["Dot",{"Circle":{"radius":2.5}},{"Named":"a\"b"}]}
    true
    Ok(Item(id: 1, note: None, shapes: []))
    true
- name: a-text-taken-while-encoding-survives-the-next-encoding
  source: |
    type Spy = Spy(Text);
    let seen: Vec(Text) = Vec.new();
    impl Json.Encode for Spy {
      fn encodeTo(out: Buffer, Spy(digit): Spy): Unit = { Buffer.add(Text.repeat(60, digit), out); Vec.push(Buffer.text(out), seen) };
    }
    fn main(): Bool = {
      let encoded = map(fn(digit) => Json.encode(Spy(digit)), ["1", "2", "3"]);
      Vec.toList(seen) == encoded
    };
  out: "true\n"
