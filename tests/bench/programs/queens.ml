let safe column placed =
  let rec clear distance = function
    | [] -> true
    | other :: above -> other <> column && abs (other - column) <> distance && clear (distance + 1) above
  in
  clear 1 placed

let rec solutions columns left placed =
  if left = 0 then 1
  else
    columns
    |> List.filter (fun column -> safe column placed)
    |> List.fold_left (fun total column -> total + solutions columns (left - 1) (column :: placed)) 0

let () = Printf.printf "%d\n" (solutions (List.init 12 Fun.id) 12 [])
