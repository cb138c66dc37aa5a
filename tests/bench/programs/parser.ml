type 'a parser = Parser of (string -> int -> ('a * int) option)

let run (Parser f) input at = f input at

let satisfy test =
  Parser (fun input at -> if at < String.length input && test input.[at] then Some (input.[at], at + 1) else None)

let symbol (wanted : char) = satisfy (fun c -> c = wanted)

let both combine p q =
  Parser (fun input at ->
    match run p input at with
    | None -> None
    | Some (x, middle) -> ( match run q input middle with None -> None | Some (y, last) -> Some (combine x y, last)))

let either p q = Parser (fun input at -> match run p input at with None -> run q input at | found -> found)

let many p =
  Parser (fun input start ->
    let rec more at found =
      match run p input at with None -> Some (List.rev found, at) | Some (x, after) -> more after (x :: found)
    in
    more start [])

let chain operator combine operand =
  both (fun first rest -> List.fold_left combine first rest) operand
    (many (both (fun _ x -> x) (symbol operator) operand))

let expression () =
  let whole = ref (Parser (fun _ _ -> None)) in
  let nested = Parser (fun input at -> run !whole input at) in
  let digit = satisfy (fun c -> c >= '0' && c <= '9') in
  let number =
    both (fun d ds -> List.fold_left (fun n c -> n * 10 + Char.code c - 48) 0 (d :: ds)) digit (many digit) in
  let group = both (fun _ x -> x) (symbol '(') (both (fun x _ -> x) nested (symbol ')')) in
  let product = chain '*' (fun x y -> x * y mod 1_000_003) (either number group) in
  whole := chain '+' (fun x y -> (x + y) mod 1_000_003) product;
  nested

let rec sample depth seed =
  if depth = 0 then string_of_int (seed mod 1000)
  else
    Printf.sprintf "(%s+%s*%d+7)" (sample (depth - 1) (seed * 3 + 1)) (sample (depth - 1) (seed * 5 + 2)) (seed mod 97)

let () =
  let parser = expression () in
  let inputs = List.init 10 (sample 10) in
  let value input = match run parser input 0 with Some (n, last) -> n + last | None -> failwith "no parse" in
  let sum = List.fold_left ( + ) 0 in
  List.init 80 (fun _ -> inputs |> List.map value |> sum) |> sum |> Printf.printf "%d\n"
