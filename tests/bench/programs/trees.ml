type 'a tree = Leaf | Node of 'a tree * 'a * 'a tree

let rec build depth label =
  if depth = 0 then Leaf else Node (build (depth - 1) (2 * label), label, build (depth - 1) (2 * label + 1))

let rec fold_tree f init = function
  | Leaf -> init
  | Node (left, x, right) -> fold_tree f (f (fold_tree f init left) x) right

let check tree = fold_tree (fun total x -> total + x mod 7) 0 tree

let () =
  let deepest = 17 in
  let kept = build deepest 1 in
  [ 4; 8; 12; 16 ] |> List.iter (fun depth ->
    let count = 1 lsl (deepest + 4 - depth) in
    let rec repeat i total = if i = count then total else repeat (i + 1) (total + check (build depth i)) in
    Printf.printf "%d of depth %d: %d\n" count depth (repeat 0 0));
  Printf.printf "kept: %d\n" (check kept)
