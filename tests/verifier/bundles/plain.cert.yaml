---
monocert: 1
kind: certificates
---
files: |
  0 main.mc
literals: |
  0 int 1
  1 text hi%20there
  2 float 3ff0000000000000
  3 char 97
  4 text
traits: ""
scopes: |
  0 0;;
extern_types: |
  0 Number 0:8:1 pointer math/big Int
types: |
  0 Int
  1 Bool
  2 Unit
  3 Text
  4 data 0
  5 tuple 0 1
  6 arrow 0 0
  7 arrow 0 6
  8 arrow 4 0
  9 arrow 0 2
  10 extern 0
  11 Float
  12 Char
  13 Vec 0
  14 Ref 6
  15 data 1
  16 Byte
  17 Buffer
data: |
  0 Ints 0:9:1 0; Nil; Cons 0 4
  1 Counter 0:10:1 0; Counter count 0 next 6
externs: |
  0 newInt 0:11:1 math/big NewInt; 0; 10
impls: ""
rows: ""
uses: |
  0 definition 0;;;
  1 definition 1;;;
  2 definition 2;;;
  3 definition 3;;;
  4 definition 4;;;
  5 definition 5;;;
definitions: |
  0 main 0:1:1 0 0
  1 show 0:2:1 0 9
  2 add 0:3:1 0 7
  3 sum 0:4:1 0 8
  4 two 0:5:1 0 0
  5 one 0:6:1 0 0
bodies: |
  0 constant t0 @4; closure t6 @2 0; apply t0 1 0; list t4 0 2; call t0 @3 3; construct t1 @1; construct t5 @0 4 5; update t5 @0 6 0; field t0 @0 7; block t0; switch 5; case @0; exit 9 0; case @1; exit 9 8; end; join t0; return 16
  1 param t0; block t2; switch 0; case @0; literal t3 @1; primitive t2 @print 4; exit 1; otherwise; extern t10 @0 0; exit 1; join t2; return 10
  2 param t0; param t0; primitive t0 @add 0 1; return 2
  3 param t4; switch 0; case @0; constant t0 @5; return 3; case @1; field t0 @0 5; field t4 @1 5; call t0 @3 7; call t0 @2 6 8; return 9; end
  4 constant t0 @5; call t0 @2 0 0; return 1
  5 literal t0 @0; return 0
places: |
  0 1:1 0:0 0:0 0:0 0:0 0:0 0:0 0:0 0:0 0:0 0:0 0:0 0:0 0:0 0:0 0:0 0:0 0:0
  1 2:1:x 0:0 0:0 0:0 0:0 0:0 0:0 0:0 0:0 0:0 0:0 0:0
  2 3:1:x 0:0 0:0 0:0
  3 4:1:x 0:0 0:0 0:0 0:0 0:0 0:0 0:0 0:0 0:0 0:0 0:0
  4 5:1 0:0 0:0
  5 6:1 0:0
constants: order 5 4
kinds: ""
nodes: ""
families: ""
graphs: ""
roots: program 0 1
---
bounds: |
  0
types: |
  0 Int
  1 Bool
  2 Unit
  3 Text
  4 data 0
  5 tuple 0 1
  6 arrow 0 0
  7 arrow 0 6
  8 arrow 4 0
  9 arrow 0 2
  10 extern 0
  11 Float
  12 Char
  13 Vec 0
  14 Ref 6
  15 data 1
  16 Byte
  17 Buffer
instances: |
  0 0;; 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17
layouts: |
  0 4 0;; 0 4
  1 15 0; 0 6
---
residue: 0 main
origin: 0 main
instantiation: instance 0; root
finiteness: none
b017: none
marks: total 4 0 -; pure
signature: t0
body: constant t0 @4; closure t6 @2 0; apply t0 1 0; list t4 0 2; call t0 @3 3; construct t1 @1; construct t5 @0 4 5; update t5 @0 6 0; field t0 @0 7; block t0; switch 5; case @0; exit 9 0; case @1; exit 9 8; end; join t0; return 16
---
residue: 1 show
origin: 1 show
instantiation: instance 0; root
finiteness: none
b017: none
marks: none
signature: t9
body: param t0; block t2; switch 0; case @0; literal t3 @1; primitive t2 @print 4; exit 1; otherwise; extern t10 @0 0; exit 1; join t2; return 10
---
residue: 2 add
origin: 2 add
instantiation: instance 0; demanded by 0 at 1
finiteness: none
b017: none
marks: total 0 0 -; pure
signature: t7
body: param t0; param t0; primitive t0 @add 0 1; return 2
---
residue: 3 sum
origin: 3 sum
instantiation: instance 0; demanded by 0 at 4
finiteness: none
b017: none
marks: total 2 0 0; pure
signature: t8
body: param t4; switch 0; case @0; constant t0 @5; return 3; case @1; field t0 @0 5; field t4 @1 5; call t0 @3 7; call t0 @2 6 8; return 9; end
---
residue: 4 two
origin: 4 two
instantiation: instance 0; demanded by 0 at 0
finiteness: none
b017: none
marks: total 3 0 -; pure
signature: t0
body: constant t0 @5; call t0 @2 0 0; return 1
---
residue: 5 one
origin: 5 one
instantiation: instance 0; demanded by 3 at 3
finiteness: none
b017: none
marks: total 1 0 -; pure
signature: t0
body: literal t0 @0; return 0
---
sets: ""
inert: types 0 1 4 5
parallel: kinds
end: 6
