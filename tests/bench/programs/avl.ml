module Avl (Key : Map.OrderedType) = struct
  type 'v t = Empty | Node of 'v t * Key.t * 'v * 'v t * int

  let height = function Empty -> 0 | Node (_, _, _, _, h) -> h
  let node l key value r = Node (l, key, value, r, Int.max (height l) (height r) + 1)

  let balance l key value r =
    if height l > height r + 1 then
      match l with
      | Node (ll, lk, lv, lr, _) when height ll >= height lr -> node ll lk lv (node lr key value r)
      | Node (ll, lk, lv, Node (ml, mk, mv, mr, _), _) -> node (node ll lk lv ml) mk mv (node mr key value r)
      | _ -> failwith "unbalanced"
    else if height r > height l + 1 then
      match r with
      | Node (rl, rk, rv, rr, _) when height rr >= height rl -> node (node l key value rl) rk rv rr
      | Node (Node (ml, mk, mv, mr, _), rk, rv, rr, _) -> node (node l key value ml) mk mv (node mr rk rv rr)
      | _ -> failwith "unbalanced"
    else node l key value r

  let rec insert key value = function
    | Empty -> Node (Empty, key, value, Empty, 1)
    | Node (l, here, old, r, h) ->
      let order = Key.compare key here in
      if order < 0 then balance (insert key value l) here old r
      else if order > 0 then balance l here old (insert key value r)
      else Node (l, key, value, r, h)

  let rec lookup key = function
    | Empty -> None
    | Node (l, here, value, r, _) ->
      let order = Key.compare key here in
      if order < 0 then lookup key l else if order > 0 then lookup key r else Some value
end

open Avl (Int)

let rec weigh = function Empty -> 0 | Node (l, key, count, r, _) -> weigh l + (key * count * count) + weigh r

let () =
  let rec tally left seed tree =
    if left = 0 then tree
    else
      let key = seed lsr 15 in
      let count = Option.value ~default:0 (lookup key tree) in
      tally (left - 1) ((seed * 1103515245 + 12345) land 0x7fffffff) (insert key (count + 1) tree)
  in
  let tree = tally 300_000 1 Empty in
  Printf.printf "%d %d\n" (height tree) (weigh tree)
