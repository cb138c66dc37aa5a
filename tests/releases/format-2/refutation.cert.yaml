---
monocert: 2
kind: refutation
---
files: |
  0 grow.mc
  1 %3Clibrary%3E/prelude.mc
literals: |
  0 int 0
traits: |
  0 Eq equal
  1 Ord compare
  2 Hash hash
  3 Show showTo
  4 Size size
scopes: |
  0 0;;
  1 0; a;
  2 0; a;
  3 0; a e;
  4 0; a; 0 0
  5 0; a; 1 0 0 0
  6 0; a; 3 0
  7 0; a; 0 0
  8 0; a; 1 0 0 0
  9 0; a; 3 0
  10 0; a; 0 0
  11 0; a; 1 0 0 0
  12 0; a; 3 0
  13 0; a; 2 0 0 0
  14 0; a; 2 0 0 0
  15 0; a; 2 0 0 0
  16 0; a;
  17 0; b; 4 0
  18 0; a;
extern_types: ""
types: |
  0 Int
  1 Float
  2 Bool
  3 Char
  4 Byte
  5 Text
  6 Unit
  7 Buffer
  8 variable 1 0
  9 data 0 8
  10 variable 2 0
  11 variable 3 0
  12 variable 3 1
  13 variable 16 0
  14 variable 18 0
  15 data 3 14
  16 variable 17 0
  17 arrow 16 0
  18 data 3 0
  19 data 3 15
  20 arrow 15 0
data: |
  0 List 1:5:10 1; Nil; Cons 8 9
  1 Option 1:8:10 2; None; Some 10
  2 Result 1:11:10 3; Ok 11; Err 12
  3 Box 0:1:6 16; Box 13
externs: ""
impls: |
  0 4 18 15; 2
evidence: |
  0 bound 16 0
  1 impl 18 0
  2 impl 19 0
uses: |
  0 method 0 0
  1 method 0 1
  2 definition 0; 19; 2;
definitions: |
  0 measure 0:3:4 17 17
  1 main 0:5:4 0 0
  2 Box.Size.size 0:4:27 18 20
bodies: |
  0 param t16; call t0 @0 0; return 1
  1 literal t0 @0; construct t18 @0 0; call t0 @1 1; return 2
  2 param t15; construct t19 @0 0; call t0 @2 1; return 2
places: |
  0 3:12:y 3:39 3:39
  1 5:27 5:23 5:18 5:18
  2 4:32:x 4:58 4:50 4:50
constants: order
kinds: ""
nodes: ""
families: ""
graphs: ""
roots: none
---
demands: |
  0 0 0 0 call 1
  1 2 2 0 pass 2 0
cycle: |
  0 method 1 0 0
end: 1
