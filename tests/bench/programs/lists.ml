let range lo hi =
  let rec down i list = if i < lo then list else down (i - 1) (i :: list) in
  down (hi - 1) []

let round seed =
  let numbers = range 0 10_000 |> List.map (fun n -> n * seed + 1) |> List.filter (fun n -> n mod 3 <> 0) in
  List.combine numbers (List.rev numbers)
  |> List.map (fun (x, y) -> x lxor y)
  |> List.fold_left (fun total n -> (total + n) mod 1_000_003) 0

let () = range 0 300 |> List.map round |> List.fold_left ( + ) 0 |> Printf.printf "%d\n"
