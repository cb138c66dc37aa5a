type item = { key : int; serial : int }

let by_key x y = if x.key <> y.key then x.key - y.key else x.serial - y.serial

let swap i j v =
  let x = v.(i) in
  v.(i) <- v.(j);
  v.(j) <- x

let rec quicksort cmp lo hi v =
  if hi - lo > 1 then (
    let pivot = v.(hi - 1) in
    let rec partition i split =
      if i = hi - 1 then split
      else if cmp v.(i) pivot < 0 then (swap i split v; partition (i + 1) (split + 1))
      else partition (i + 1) split
    in
    let split = partition lo lo in
    swap split (hi - 1) v;
    quicksort cmp lo split v;
    quicksort cmp (split + 1) hi v)

let rec drop n xs = if n = 0 then xs else drop (n - 1) (List.tl xs)

let rec merge_sort cmp n xs =
  if n = 1 then [ List.hd xs ]
  else List.merge cmp (merge_sort cmp (n / 2) xs) (merge_sort cmp (n - n / 2) (drop (n / 2) xs))

let items n salt = Array.init n (fun i -> { key = (i * i + salt) mod 1_000_003 * 7919 mod 65_521; serial = i })
let digest total item = (total * 31 + item.serial) mod 1_000_003

let () =
  let v = items 1_000_000 0 in
  quicksort by_key 0 (Array.length v) v;
  Printf.printf "%d\n" (Array.fold_left digest 0 v);
  for salt = 0 to 11 do
    items 20_000 salt |> Array.to_list |> merge_sort by_key 20_000 |> List.fold_left digest 0 |> Printf.printf "%d\n"
  done
