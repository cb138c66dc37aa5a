type term =
  | Literal of int
  | Variable of int
  | Add of term * term
  | Subtract of term * term
  | IfLess of term * term * term * term
  | Function of term
  | Apply of term * term

type value = Number of int | Closure of term * value list

let rec lookup index = function
  | [] -> failwith "unbound variable"
  | value :: outer -> if index = 0 then value else lookup (index - 1) outer

let number = function Number n -> n | Closure _ -> failwith "not a number"

let rec evaluate environment = function
  | Literal n -> Number n
  | Variable index -> lookup index environment
  | Add (x, y) -> Number (number (evaluate environment x) + number (evaluate environment y))
  | Subtract (x, y) -> Number (number (evaluate environment x) - number (evaluate environment y))
  | IfLess (x, y, yes, no) ->
    evaluate environment (if number (evaluate environment x) < number (evaluate environment y) then yes else no)
  | Function body -> Closure (body, environment)
  | Apply (callee, argument) -> (
    match evaluate environment callee with
    | Closure (body, captured) as itself -> evaluate (evaluate environment argument :: itself :: captured) body
    | Number _ -> failwith "not a function")

let () =
  let earlier steps = Apply (Variable 1, Subtract (Variable 0, Literal steps)) in
  let fibonacci = Function (IfLess (Variable 0, Literal 2, Variable 0, Add (earlier 1, earlier 2))) in
  Printf.printf "%d\n" (number (evaluate [] (Apply (fibonacci, Literal 32))))
