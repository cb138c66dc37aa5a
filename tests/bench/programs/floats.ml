let dot u v =
  let total = ref 0.0 in
  for i = 0 to Array.length u - 1 do
    total := !total +. (u.(i) *. v.(i))
  done;
  !total

let apply m v = Array.map (fun row -> dot row v) m

let () =
  let n = 500 in
  let m = Array.init n (fun i -> Array.init n (fun j -> 1.0 /. float ((i + j) * (i + j + 1) / 2 + i + 1))) in
  let square = Array.map (fun row -> apply m row) m in
  let rec iterate left v =
    let image = apply square v in
    let norm = sqrt (dot image image) in
    if left = 0 then norm else iterate (left - 1) (Array.map (fun x -> x /. norm) image)
  in
  Printf.printf "%.9f\n" (sqrt (iterate 600 (Array.make n 1.0)))
