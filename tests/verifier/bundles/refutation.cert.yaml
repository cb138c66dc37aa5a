---
monocert: 1
kind: refutation
---
files: |
  0 main.mc
literals: ""
traits: |
  0 Size size
scopes: |
  0 0;;
  1 0; a;
  2 0; a;
  3 2; a b;
  4 0; a; 0 0
extern_types: ""
types: |
  0 Int
  1 variable 1 0
  2 Vec 1
  3 data 0 2
  4 Vec 3
  5 variable 2 0
  6 Vec 5
  7 variable 3 0
  8 Vec 7
  9 variable 4 0
  10 Vec 9
  11 Vec 10
  12 Vec 11
  13 data 0 1
  14 Vec 12
data: |
  0 Nest 0:4:1 1; Nest 4
externs: ""
impls: |
  0 0 4 10; 2
rows: |
  0 bound 9 0
  1 impl 10 0 0
  2 impl 11 0 1
  3 impl 12 0 2
  4 impl 14 0 3
uses: |
  0 definition 0; 6;;
  1 definition 0; 8;;
  2 method 0 3
  3 definition 0; 5;;
  4 definition 0; 0;;
definitions: |
  0 grow 0:1:1 2 0
  1 grow.inner 0:2:1 3 0
  2 Vec.size 0:3:1 4 0
bodies: |
  0 call t0 @0; call t0 @3; return 0
  1 call t0 @1; return 0
  2 call t0 @2; return 0
places: |
  0 1:1 0:0 0:0
  1 2:1 0:0
  2 3:1 0:0
constants: order
kinds: ""
nodes: ""
families: ""
graphs: ""
roots: none
---
cycle: |
  0 scope 3 0
  1 use 1 0 0
end: 2
