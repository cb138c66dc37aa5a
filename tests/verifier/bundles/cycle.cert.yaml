---
monocert: 2
kind: refutation
---
files: |
  0 main.mc
literals: ""
traits: |
  0 Size size spare
scopes: |
  0 0;;
  1 0; a;
  2 0; a; 0 0
  3 0; b; 0 0
  4 0; a; 0 0
extern_types: ""
types: |
  0 Int
  1 variable 1 0
  2 Vec 1
  3 data 0 2
  4 data 0 1
  5 variable 2 0
  6 Vec 5
  7 Vec 6
  8 Ref 7
  9 variable 3 0
  10 variable 4 0
  11 Ref 10
data: |
  0 Nest 0:4:1 1; Nest 3
externs: ""
impls: |
  0 0 2 6; 0 1
  1 0 4 11; 3 4
evidence: |
  0 bound 5 0
  1 impl 6 0 0
  2 impl 7 0 1
  3 impl 8 1 2
  4 bound 9 0
  5 bound 10 0
uses: |
  0 definition 2; 8; 3;
  1 method 0 4
  2 method 0 5
  3 definition 1; 6; 1;
  4 definition 0; 6; 1;
definitions: |
  0 Vec.size 0:1:1 2 0
  1 Vec.spare 0:2:1 2 0
  2 measure 0:3:1 3 0
  3 Ref.size 0:5:1 4 0
  4 Ref.spare 0:6:1 4 0
bodies: |
  0 call t0 @0; return 0
  1 call t0 @3; call t0 @4; return 0
  2 call t0 @1; return 0
  3 call t0 @2; return 0
  4 unreachable
places: |
  0 1:1 0:0
  1 2:1 0:0 0:0
  2 3:1 0:0
  3 5:1 0:0
  4 6:1
constants: order
kinds: ""
nodes: ""
families: ""
graphs: ""
roots: none
---
demands: |
  0 2 4 0 call 0
  1 0 3 0 pass 0 0
  2 3 5 0 call 0
  3 0 2 0 premise 1 2
cycle: |
  0 method 3 0 0
end: 1
