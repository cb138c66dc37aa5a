---
monocert: 1
kind: certificates
---
files: |
  0 main.mc
literals: |
  0 int 1
traits: |
  0 Size size
  1 Marker
scopes: |
  0 0;;
  1 0; a;
  2 0; a; 0 0
  3 0; a b; 0 0
  4 3; a b c;
extern_types: ""
types: |
  0 Int
  1 Unit
  2 arrow 0 0
  3 data 0 0
  4 variable 1 0
  5 data 0 4
  6 variable 2 0
  7 data 0 6
  8 arrow 7 0
  9 variable 3 0
  10 variable 3 1
  11 arrow 9 2
  12 variable 4 0
  13 variable 4 2
  14 arrow 12 13
data: |
  0 List 0:6:1 1; Nil; Cons 4 5
externs: ""
impls: |
  0 0 0 0; 1
  1 0 2 7; 2
  2 1 0 0;
rows: |
  0 impl 0 0
  1 impl 3 1 0
  2 bound 6 0
  3 bound 9 0
  4 impl 0 2
uses: |
  0 definition 3; 3 1; 1; 1
  1 method 0 2
  2 method 0 3
  3 definition 4; 9 10 0;;
definitions: |
  0 main 0:1:1 0 0
  1 Int.size 0:2:1 0 2
  2 List.size 0:3:1 2 8
  3 measure 0:4:1 3 11
  4 measure.inner 0:5:1 4 14
bodies: |
  0 list t3; closure t2 @0 0; literal t0 @0; call t0 @0 0 2; return 3
  1 param t0; return 0
  2 param t7; switch 0; case @1; field t6 @0 2; call t0 @1 3; return 4; otherwise; unreachable
  3 param t9; param t0; call t0 @2 0; call t0 @3 0; return 2
  4 param t12; unreachable
places: |
  0 1:1 0:0 0:0 0:0 0:0
  1 2:1:x 0:0
  2 3:1:x 0:0 0:0 0:0 0:0 0:0 0:0 0:0
  3 4:1:x 0:0 0:0 0:0 0:0
  4 5:1:x 0:0
constants: order
kinds: ""
nodes: ""
families: ""
graphs: ""
roots: program 0
---
bounds: |
  0
  1 1
  2 1
  3 2 1
  4 2 1 1
types: |
  0 Int
  1 Unit
  2 arrow 0 0
  3 data 0 0
  4 arrow 3 0
  5 arrow 3 2
instances: |
  0 0;; 0 1 2 3
  1 1; 0; 0 3
  2 2; 0; 0 3 4
  3 3; 3 1; 3 1 5
  4 4; 3 1 0; 3 0 4
layouts: |
  0 3 1;; 0 3
---
residue: 0 main
origin: 0 main
instantiation: instance 0; root
finiteness: none
b017: none
marks: none
signature: t0
body: list t3; closure t2 @1 0; literal t0 @0; call t0 @1 0 2; return 3
---
residue: 1 measure[List(Int), Unit]
origin: 3 measure
instantiation: instance 3; demanded by 0 at 1; a = t3 List(Int); b = t1 Unit
finiteness: a 2 <= 2; b 1 <= 1
b017: given 1; a from argument 0 is List(Int); b from nothing; given 2; a from argument 0 is List(Int); b from nothing
marks: none
signature: t5
body: param t3; param t0; call t0 @2 0; call t0 @3 0; return 2
---
residue: 2 List.size[Int]
origin: 2 List.size
instantiation: instance 2; demanded by 1 at 2; a = t0 Int
finiteness: a 1 <= 1
b017: given 1; a from argument 0 is Int
marks: none
signature: t4
body: param t3; switch 0; case @1; field t0 @0 2; call t0 @4 3; return 4; otherwise; unreachable
---
residue: 3 measure.inner[List(Int), Unit, Int]
origin: 4 measure.inner
instantiation: instance 4; demanded by 1 at 3; a = t3 List(Int); b = t1 Unit; c = t0 Int
finiteness: a 2 <= 2; b 1 <= 1; c 1 <= 1
b017: given 1; a from argument 0 is List(Int); b from nothing; c from result is Int
marks: none
signature: t4
body: param t3; unreachable
---
residue: 4 Int.size
origin: 1 Int.size
instantiation: instance 0; demanded by 2 at 4
finiteness: none
b017: none
marks: none
signature: t2
body: param t0; return 0
---
sets: |
  0 List.size 2
  1 measure 1
  2 measure.inner 3
inert: types
parallel: kinds
end: 5
