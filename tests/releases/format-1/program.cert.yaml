---
monocert: 1
kind: certificates
---
files: |
  0 program.mc
  1 %3Clibrary%3E/prelude.mc
  2 %3Clibrary%3E/Vec.mc
literals: |
  0 int 1
  1 int 2
  2 char 99
  3 text a
  4 float 4004000000000000
  5 int 3
  6 int 4
  7 int 5
  8 int 7
  9 char 97
  10 char 98
  11 text key
  12 text
  13 int 0
  14 float 3fe0000000000000
  15 text %20
  16 text %0A
  17 text %28
  18 text %2C%20
  19 text %29
  20 text true
  21 text false
traits: |
  0 Show showTo
  1 Size size twin unused
scopes: |
  0 0;;
  1 0; a;
  2 0; a;
  3 0; a;
  4 0; a;
  5 0; a b;
  6 0; a b;
  7 0; a b;
  8 0; a b;
  9 0; a;
  10 0; a;
  11 0; a;
  12 0; a;
  13 0; a; 1 0
  14 0; a b c; 0 0 0 1 0 2
  15 0; a; 0 0
  16 0; a;
  17 0; a b;
  18 0; a;
  19 0; a;
  20 0; a;
extern_types: ""
types: |
  0 Int
  1 Float
  2 Bool
  3 Char
  4 Text
  5 Unit
  6 Buffer
  7 variable 1 0
  8 data 0 7
  9 variable 2 0
  10 arrow 0 0
  11 data 0 0
  12 Vec 0
  13 arrow 0 10
  14 arrow 0 13
  15 tuple 2 0
  16 tuple 0 4
  17 tuple 0 1
  18 tuple 2 5
  19 tuple 0 0 0 0
  20 tuple 19 19 19 19
  21 tuple 20 20 20 20
  22 tuple 21 21 21 21
  23 data 1 0
  24 data 1 23
  25 variable 13 0
  26 data 1 25
  27 data 2
  28 tuple 11 0
  29 tuple 0 2 1
  30 variable 14 0
  31 variable 14 1
  32 variable 14 2
  33 tuple 30 31 32
  34 arrow 29 5
  35 variable 5 0
  36 variable 5 1
  37 tuple 36 35
  38 arrow 36 37
  39 arrow 35 38
  40 variable 6 0
  41 variable 6 1
  42 arrow 41 40
  43 arrow 40 42
  44 variable 8 1
  45 variable 8 0
  46 tuple 45 44
  47 arrow 45 46
  48 arrow 44 47
  49 arrow 44 46
  50 arrow 45 49
  51 variable 12 0
  52 tuple 51 51 51 51
  53 arrow 51 52
  54 variable 9 0
  55 arrow 54 54
  56 arrow 10 55
  57 variable 7 0
  58 variable 7 1
  59 arrow 57 58
  60 arrow 59 59
  61 variable 4 0
  62 arrow 61 61
  63 arrow 61 62
  64 arrow 13 13
  65 arrow 27 0
  66 arrow 11 10
  67 variable 17 0
  68 variable 17 1
  69 tuple 67 68
  70 arrow 69 68
  71 variable 10 0
  72 data 0 71
  73 arrow 72 2
  74 arrow 2 0
  75 arrow 2 2
  76 arrow 26 0
  77 arrow 26 26
  78 arrow 4 5
  79 variable 15 0
  80 arrow 79 4
  81 arrow 33 5
  82 arrow 6 81
  83 arrow 0 5
  84 arrow 6 83
  85 arrow 2 5
  86 arrow 6 85
  87 arrow 1 5
  88 arrow 6 87
  89 variable 3 0
  90 arrow 89 89
  91 variable 16 0
  92 data 0 91
  93 arrow 92 0
  94 arrow 12 0
  95 arrow 11 0
  96 variable 11 0
  97 data 0 96
  98 arrow 97 2
  99 variable 19 0
  100 data 0 99
  101 arrow 100 0
  102 arrow 0 101
  103 variable 18 0
  104 data 0 103
  105 Vec 103
  106 arrow 104 105
  107 variable 20 0
  108 data 0 107
  109 Vec 107
  110 arrow 109 109
  111 arrow 108 110
  112 arrow 0 111
  113 arrow 0 95
data: |
  0 List 1:5:10 1; Nil; Cons 7 8
  1 Box 0:11:6 2; Box item 9 tag 3
  2 Action 0:12:6 0; Action 10
externs: ""
impls: |
  0 1 0 2; 20 21 22
  1 1 13 26; 23 24 25
  2 1 0 0; 17 18 19
  3 0 14 33; 40
  4 0 0 0; 41
  5 0 0 2; 42
  6 0 0 1; 43
rows: |
  0 impl 2 0
  1 impl 0 2
  2 impl 23 1 1
  3 impl 24 1 2
  4 impl 0 4
  5 impl 2 5
  6 impl 1 6
  7 impl 29 3 4 5 6
  8 bound 25 0
  9 bound 79 0
  10 bound 30 0
  11 bound 31 1
  12 bound 32 2
uses: |
  0 definition 1;;;
  1 definition 4; 0 2;;
  2 definition 5; 0 3;;
  3 definition 7; 0 4;;
  4 definition 7; 0 1;;
  5 definition 7; 2 5;;
  6 definition 15; 0;;
  7 definition 15; 19;;
  8 definition 15; 20;;
  9 definition 15; 21;;
  10 definition 8; 0;;
  11 definition 8; 2;;
  12 definition 3; 0;;
  13 definition 6; 0 0;;
  14 definition 37;;;
  15 definition 35;;;
  16 method 1 0
  17 method 0 0
  18 method 1 3
  19 method 0 3
  20 definition 9;;;
  21 definition 10;;;
  22 definition 11;;;
  23 definition 14;;;
  24 definition 32;;;
  25 definition 36; 11 0;;
  26 definition 33;;;
  27 definition 12; 0;;
  28 definition 39; 29; 7;
  29 definition 38;;;
  30 definition 3; 40;;
  31 definition 2; 45;;
  32 definition 44; 45 44;;
  33 definition 6; 45 46;;
  34 definition 45;;;
  35 definition 46; 0;;
  36 definition 27;;;
  37 definition 28;;;
  38 definition 29;;;
  39 definition 31;;;
  40 definition 26;;;
  41 definition 30;;;
  42 definition 13; 71;;
  43 method 0 8
  44 method 1 8
  45 method 0 9
  46 method 0 10
  47 method 0 11
  48 method 0 12
  49 definition 47; 91;;
  50 definition 48; 0;;
  51 definition 0;;;
  52 definition 49;;;
  53 definition 12; 96;;
  54 definition 47; 99;;
  55 definition 46; 103;;
  56 definition 50; 103;;
  57 definition 51;;;
  58 definition 50; 107;;
definitions: |
  0 offset 0:14:5 0 0
  1 probe 0:16:4 0 10
  2 same 0:17:4 3 90
  3 pick 0:18:4 4 63
  4 swap 0:19:4 5 39
  5 conflict 0:20:4 6 43
  6 apply 0:21:4 7 60
  7 tagged 0:22:4 8 50
  8 ignore 0:23:4 9 56
  9 staged 0:24:4 0 13
  10 both 0:25:4 0 64
  11 act 0:26:4 0 65
  12 even 0:27:4 10 73
  13 odd 0:28:4 11 98
  14 stay 0:29:4 0 66
  15 quad 0:30:4 12 53
  16 main 0:41:4 0 29
  17 Int.Size.size 0:3:24 0 10
  18 Int.Size.twin 0:3:50 0 10
  19 Int.Size.unused 0:3:80 0 10
  20 Bool.Size.size 0:4:25 0 74
  21 Bool.Size.twin 0:4:52 0 75
  22 Bool.Size.unused 0:4:81 0 74
  23 Box.Size.size 0:6:6 13 76
  24 Box.Size.twin 0:7:6 13 77
  25 Box.Size.unused 0:8:6 13 76
  26 square.label 0:33:40 0 10
  27 seeds.all 0:32:15 0 11
  28 seeds.cells 0:32:42 0 12
  29 peek.first 0:34:34 0 94
  30 report.total 0:35:36 0 95
  31 start.all 0:38:15 0 11
  32 flow 0:37:7 0 28
  33 sweep 0:39:7 0 0
  34 main.print 0:41:4 0 34
  35 Prelude.abs 1:60:8 0 10
  36 Prelude.snd 1:51:8 17 70
  37 main.fn#1 0:45:76 0 14
  38 Prelude.println 1:33:8 0 78
  39 Prelude.show 1:23:8 15 80
  40 Prelude.Tuple3.Show.showTo 1:20:11 14 82
  41 Prelude.Int.Show.showTo 1:175:24 0 84
  42 Prelude.Bool.Show.showTo 1:187:25 0 86
  43 Prelude.Float.Show.showTo 1:183:26 0 88
  44 tagged.fn#1 0:22:41 8 48
  45 staged.fn#1 0:24:45 0 13
  46 Prelude.length 1:63:8 16 93
  47 Prelude.lengthPlus 1:65:4 19 102
  48 Vec.of 2:18:8 18 106
  49 Prelude.sum 1:150:8 0 95
  50 Vec.store 2:23:4 20 112
  51 Prelude.sumPlus 1:152:4 0 113
bodies: |
  0 literal t0 @1; return 0
  1 param t0; primitive t4 @intText 0; literal t4 @15; primitive t4 @textJoin 1 2; primitive t5 @print 3; return 0
  2 param t89; return 0
  3 param t61; param t61; return 1
  4 param t35; param t36; construct t37 @0 1 0; return 2
  5 param t40; param t41; call t40 @30 0 0; return 2
  6 param t59; param t57; apply t58 0 1; return 2
  7 param t45; param t44; closure t47 @32 1; call t46 @33 2 0; return 3
  8 param t10; param t54; return 1
  9 param t0; call t0 @0 0; closure t10 @34 0; return 2
  10 param t13; param t0; param t0; apply t10 0 1; apply t0 3 2; return 4
  11 param t27; field t10 @0 0; literal t0 @0; apply t0 1 2; return 3
  12 param t72; switch 0; case @0; construct t2 @1; return 3; case @1; field t72 @1 5; call t2 @42 6; return 7; end
  13 param t97; call t2 @53 0; primitive t2 @not 1; return 2
  14 param t11; param t0; literal t0 @13; primitive t2 @greater 1 2; switch 3; case @1; literal t0 @0; primitive t0 @subtract 1 6; call t0 @23 0 7; return 8; otherwise; call t0 @35 0; return 11
  15 param t51; construct t52 @0 0 0 0 0; return 1
  16 literal t0 @0; call t0 @0 0; literal t0 @1; call t0 @0 2; call t0 @0 1; call t0 @0 3; literal t0 @0; construct t2 @1; call t15 @1 6 7; literal t0 @0; literal t3 @2; call t0 @2 9 10; literal t0 @0; literal t4 @3; call t16 @3 12 13; literal t0 @0; literal t1 @4; call t17 @4 15 16; construct t2 @1; construct t5 @0; call t18 @5 18 19; literal t0 @0; call t19 @6 21; call t20 @7 22; call t21 @8 23; call t22 @9 24; closure t10 @0; literal t0 @0; call t0 @10 26 27; closure t10 @0; construct t2 @1; call t2 @11 29 30; literal t0 @0; closure t10 @12 32; literal t0 @1; call t0 @13 33 34; closure t10 @14 1 3; literal t0 @5; call t0 @13 36 37; closure t10 @0; literal t0 @6; call t0 @13 39 40; closure t10 @15; literal t0 @7; call t0 @13 42 43; construct t2 @1; call t2 @16 45; call t0 @17 46; literal t0 @8; literal t3 @9; construct t23 @0 48 49; literal t3 @10; construct t24 @0 50 51; call t24 @18 52; call t0 @19 53; primitive t0 @add 47 54; block t0; literal t4 @11; switch 57; case @3; literal t0 @0; exit 56 60; case @12; literal t0 @0; exit 56 63; otherwise; literal t0 @13; exit 56 66; join t0; primitive t0 @add 55 68; closure t13 @20; literal t0 @1; literal t0 @5; call t0 @21 70 71 72; primitive t0 @add 69 73; closure t10 @0; construct t27 @0 75; call t0 @22 76; primitive t0 @add 74 77; literal t0 @0; list t11 79; literal t0 @1; call t0 @23 80 81; primitive t0 @add 78 82; call t28 @24; call t0 @25 84; primitive t0 @add 83 85; call t0 @26; primitive t0 @add 86 87; literal t0 @0; literal t0 @1; list t11 89 90; call t2 @27 91; literal t1 @14; construct t29 @0 88 92 93; return 94
  17 param t0; return 0
  18 param t0; literal t0 @0; primitive t0 @subtract 0 1; return 2
  19 param t0; literal t0 @13; return 1
  20 param t2; literal t0 @0; return 1
  21 param t2; primitive t2 @not 0; return 1
  22 param t2; literal t0 @13; return 1
  23 param t26; field t25 @0 0; call t0 @43 1; return 2
  24 param t26; field t25 @0 0; call t25 @44 1; update t26 @0 0 2; return 3
  25 param t26; literal t0 @13; return 1
  26 param t0; primitive t0 @multiply 0 0; constant t0 @51; primitive t0 @add 1 2; return 3
  27 literal t0 @5; literal t0 @6; list t11 0 1; return 2
  28 literal t0 @7; list t11 0; call t12 @50 1; return 2
  29 param t12; literal t0 @13; primitive t0 @vecGet 0 1; return 2
  30 param t11; call t0 @52 0; call t0 @0 1; return 2
  31 literal t0 @5; literal t0 @6; list t11 0 1; return 2
  32 mention @36; mention @37; mention @38; graph t28 @0; return 3
  33 mention @39; mention @40; mention @41; graph t0 @1; return 3
  34 param t29; call t4 @28 0; call t5 @29 1; return 2
  35 param t0; literal t0 @13; primitive t2 @less 0 1; switch 2; case @1; primitive t0 @negate 0; return 5; otherwise; return 0
  36 param t69; field t68 @1 0; return 1
  37 param t0; param t0; param t0; primitive t0 @multiply 2 0; primitive t0 @subtract 3 1; return 4
  38 param t4; primitive t5 @print 0; literal t4 @16; primitive t5 @print 2; return 3
  39 param t79; primitive t6 @bufferNew; call t5 @45 1 0; primitive t4 @bufferText 1; return 3
  40 param t6; param t33; literal t4 @17; primitive t5 @bufferAdd 2 0; field t30 @0 1; call t5 @46 0 4; literal t4 @18; primitive t5 @bufferAdd 6 0; field t31 @1 1; call t5 @47 0 8; literal t4 @18; primitive t5 @bufferAdd 10 0; field t32 @2 1; call t5 @48 0 12; literal t4 @19; primitive t5 @bufferAdd 14 0; return 15
  41 param t6; param t0; primitive t4 @intText 1; primitive t5 @bufferAdd 2 0; return 3
  42 param t6; param t2; block t4; switch 1; case @1; literal t4 @20; exit 2 5; otherwise; literal t4 @21; exit 2 8; join t4; primitive t5 @bufferAdd 10 0; return 11
  43 param t6; param t1; primitive t4 @floatText 1; primitive t5 @bufferAdd 2 0; return 3
  44 param t44; param t45; call t45 @31 1; construct t46 @0 2 0; return 3
  45 param t0; param t0; primitive t0 @multiply 0 1; return 2
  46 param t92; literal t0 @13; call t0 @49 1 0; return 2
  47 param t0; param t100; switch 1; case @0; return 0; case @1; field t100 @1 5; literal t0 @0; primitive t0 @add 0 7; call t0 @54 8 6; return 9; end
  48 param t104; switch 0; case @0; primitive t105 @vecNew; return 3; case @1; field t103 @0 5; literal t0 @13; call t0 @55 0; primitive t105 @vecFilled 8 6; call t105 @56 7 0 9; return 10; end
  49 param t11; literal t0 @13; call t0 @57 1 0; return 2
  50 param t0; param t108; param t109; switch 1; case @0; return 2; case @1; field t107 @0 6; field t108 @1 6; primitive t5 @vecSet 2 0 7; literal t0 @0; primitive t0 @add 0 10; call t109 @58 11 8 2; return 12; end
  51 param t0; param t11; switch 1; case @0; return 0; case @1; field t0 @0 5; field t11 @1 5; primitive t0 @add 0 6; call t0 @57 8 7; return 9; end
places: |
  0 14:14 14:14
  1 16:10:n 16:36 16:37 16:33 16:27 16:43
  2 17:9:x 17:20
  3 18:9:x 18:15:y 18:26
  4 19:9:x 19:15:y 19:31 19:31
  5 20:13:x 20:19:y 20:30 20:30
  6 21:10:f 21:21:x 21:32 21:32
  7 22:11:x 22:17:tag 22:41 22:35 22:35
  8 23:11:f 23:26:x 23:37
  9 24:11:x 24:35 24:45 24:45
  10 25:9:f 25:31:x 25:39:y 25:54 25:54 25:54
  11 26:8:action 26:31:f 26:61 26:59 26:59
  12 27:9:xs 27:30 0:0 27:47 27:47 0:0 27:30:rest 27:68 27:68 0:0
  13 28:8:xs 28:30 28:29 28:29
  14 29:9:xs 29:24:n 29:46 29:44 29:44 0:0 29:66 29:64 29:53 29:53 0:0 29:74 29:74
  15 30:9:x 30:31 30:31
  16 42:28 42:22:low 42:38 42:32:high 43:3 43:16 44:17 44:20 44:12 44:36 44:39 44:27 44:52 44:55 44:45 44:68 44:71 44:61 44:84 44:90 44:77 44:115 44:110 44:105 44:100 44:95 45:19 45:26 45:12 45:37 45:44 45:30 45:62 45:57 45:66 45:51 45:76 45:101 45:70 45:111 45:118 45:105 45:128 45:133 45:122 46:25 46:20 46:15 46:52 46:55 46:48 46:61 46:44 46:39 46:34 46:32 0:0 46:76 46:70 0:0 46:96 0:0 0:0 46:96 0:0 0:0 46:104 0:0 46:70 46:68:sizes 47:17 47:25 47:28 47:12 47:10 47:44 47:37 47:33 47:31 47:60 47:59 47:64 47:54 47:52 47:73 47:69 47:67 47:83 47:81 47:98 47:101 47:97 47:92 47:106 47:3 47:3
  17 3:29:x 3:44
  18 3:55:x 3:74 3:72 3:72
  19 3:87:x 3:102 3:102
  20 4:30:x 4:46 4:46
  21 4:57:x 4:74 4:74
  22 4:88:x 4:104 4:104
  23 6:11:box 6:40 6:31 6:31
  24 7:11:box 7:60 7:51 7:34 7:34
  25 8:13:box 8:33 8:33
  26 33:25:label 33:59 33:69 33:67 33:67
  27 32:32 32:35 32:31 32:31
  28 32:68 32:67 32:60 32:60
  29 34:14:cells 34:53 34:52 34:52
  30 35:16:parts 35:55 35:49 35:49
  31 38:32 38:35 38:31 38:31
  32 0:0 0:0 0:0 37:7 37:7
  33 0:0 0:0 0:0 39:7 39:7
  34 41:4:result 41:4 41:4 41:4
  35 60:12:n 60:34 60:32 60:32 0:0 60:41 60:41 0:0 60:49
  36 51:12:pair 51:31:y 51:54
  37 42:22:low 42:32:high 45:79:x 45:87 45:93 45:93
  38 33:16:text 33:38 33:57 33:51 33:51
  39 23:13:x 24:13:out 25:3 26:3 26:3
  40 20:11 20:11 20:11 20:11 20:11 20:11 20:11 20:11 20:11 20:11 20:11 20:11 20:11 20:11 20:11 20:11 20:11
  41 175:31:out 175:44:x 175:70 175:60 175:60
  42 187:32:out 187:45:x 0:0 187:75 0:0 187:82 0:0 0:0 187:94 0:0 187:72 187:62 187:62
  43 183:33:out 183:46:x 183:74 183:64 183:64
  44 22:17:tag 22:44:y 22:51 22:50 22:50
  45 24:11:x 24:48:y 24:56 24:56
  46 63:15:xs 63:46 63:35 63:35
  47 65:15:count 65:27:xs 65:47 0:0 65:65 0:0 65:47:rest 65:108 65:106 65:89 65:89 0:0
  48 18:11:xs 18:34 0:0 19:10 19:10 0:0 18:34:first 20:27 20:41 20:34 20:21 20:21 0:0
  49 150:12:xs 150:42 150:34 150:34
  50 23:10:i 23:18:xs 23:31:v 23:52 0:0 24:10 0:0 23:52:x 23:52:rest 25:22 25:42 25:40 25:32 25:32 0:0
  51 152:12:total 152:24:xs 152:46 0:0 152:64 0:0 152:46:x 152:46:rest 152:102 152:88 152:88 0:0
constants: order 0
kinds: |
  0 compute square 0:33:6; in label 0 -; out label 0 - 26
  1 compute seeds 0:32:6; out all 11 2 27; out cells 12 - 28
  2 compute peek 0:34:6; in cells 12 -; out first 0 - 29
  3 compute report 0:35:6; in parts 11 2; out total 0 - 30
  4 compute start 0:38:6; out all 11 2 31
  5 scatter sweep.scatter#1 0:39:21; in all 11 2
  6 gather sweep.gather#2 0:39:31; out parts 11 2 -
nodes: |
  0 seeds 1
  1 peek 2
  2 report 3
  3 squares_0 0
  4 squares_1 0
  5 start 4
  6 sweep.scatter#1 5
  7 sweep.gather#2 6
families: |
  0 squares 0 3 2
graphs: |
  0 flow; 0 1; 0 1 1 0
  1 sweep; 5 6 3 4 7 2; 0 0 1 0; 1 0 2 0; 1 1 3 0; 2 0 4 0; 3 0 4 1; 4 0 5 0
roots: program 16 34
---
bounds: |
  0
  1 1
  2 2
  3 1
  4 1
  5 1 1
  6 1 1
  7 1 2
  8 1 1
  9 1
  10 1
  11 1
  12 4
  13 2
  14 1 1 1
  15 2
  16 1
  17 2 1
  18 1
  19 1
  20 1
types: |
  0 Int
  1 Float
  2 Bool
  3 Char
  4 Text
  5 Unit
  6 Buffer
  7 arrow 0 0
  8 data 0 0
  9 Vec 0
  10 arrow 0 7
  11 arrow 0 10
  12 tuple 2 0
  13 tuple 0 4
  14 tuple 0 1
  15 tuple 2 5
  16 tuple 0 0 0 0
  17 tuple 16 16 16 16
  18 tuple 17 17 17 17
  19 tuple 18 18 18 18
  20 data 1 0
  21 data 1 20
  22 data 2
  23 tuple 8 0
  24 tuple 0 2 1
  25 arrow 24 5
  26 arrow 10 10
  27 arrow 22 0
  28 arrow 8 7
  29 arrow 2 0
  30 arrow 2 2
  31 arrow 4 5
  32 arrow 0 5
  33 arrow 6 32
  34 arrow 2 5
  35 arrow 6 34
  36 arrow 1 5
  37 arrow 6 36
  38 arrow 9 0
  39 arrow 8 0
  40 arrow 0 39
  41 arrow 2 12
  42 arrow 0 41
  43 arrow 3 0
  44 arrow 0 43
  45 arrow 0 13
  46 arrow 4 45
  47 arrow 4 13
  48 arrow 0 47
  49 arrow 0 14
  50 arrow 1 49
  51 arrow 1 14
  52 arrow 0 51
  53 arrow 2 15
  54 arrow 5 53
  55 arrow 5 15
  56 arrow 2 55
  57 arrow 0 16
  58 arrow 16 17
  59 arrow 17 18
  60 arrow 18 19
  61 arrow 7 7
  62 arrow 7 30
  63 arrow 21 0
  64 arrow 21 21
  65 arrow 23 0
  66 arrow 8 2
  67 arrow 24 4
  68 arrow 45 45
  69 arrow 49 49
  70 arrow 53 53
  71 arrow 20 0
  72 arrow 20 20
  73 arrow 6 25
  74 arrow 8 9
  75 arrow 9 9
  76 arrow 8 75
  77 arrow 0 76
instances: |
  0 0;; 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31 32 33 34 35 36 37 38 39 40
  1 5; 0 2; 0 2 12 41 42
  2 6; 0 3; 0 3 43 44
  3 8; 0 4; 4 0 13 45 46 47 48
  4 8; 0 1; 1 0 14 49 50 51 52
  5 8; 2 5; 5 2 15 53 54 55 56
  6 12; 0; 0 16 57
  7 12; 16; 16 17 58
  8 12; 17; 17 18 59
  9 12; 18; 18 19 60
  10 9; 0; 0 7 61
  11 9; 2; 2 30 62
  12 4; 0; 0 7 10
  13 7; 0 0; 0 0 7 61
  14 13; 20; 20 21 63 64
  15 17; 8 0; 8 0 23 65
  16 10; 0; 0 8 66
  17 15; 24; 24 67
  18 7; 0 13; 0 13 45 68
  19 7; 0 14; 0 14 49 69
  20 7; 2 15; 2 15 53 70
  21 13; 0; 0 20 71 72
  22 16; 0; 0 8 39
  23 11; 0; 0 8 66
  24 14; 0 2 1; 0 2 1 24 25 73
  25 3; 0; 0 7
  26 3; 2; 2 30
  27 19; 0; 0 8 39 40
  28 18; 0; 0 8 9 74
  29 20; 0; 0 8 9 75 76 77
  30 1; 0; 0 8
  31 2; 0; 0
  32 2; 20; 20
layouts: |
  0 8 30;; 0 8
  1 20 31; 0 3
  2 21 32; 20 3
  3 22 0; 7
---
residue: 0 main
origin: 16 main
instantiation: instance 0; root
finiteness: none
b017: none
marks: none
signature: t24
body: literal t0 @0; call t0 @2 0; literal t0 @1; call t0 @2 2; call t0 @2 1; call t0 @2 3; literal t0 @0; construct t2 @1; call t12 @3 6 7; literal t0 @0; literal t3 @2; call t0 @4 9 10; literal t0 @0; literal t4 @3; call t13 @5 12 13; literal t0 @0; literal t1 @4; call t14 @6 15 16; construct t2 @1; construct t5 @0; call t15 @7 18 19; literal t0 @0; call t16 @8 21; call t17 @9 22; call t18 @10 23; call t19 @11 24; closure t7 @2; literal t0 @0; call t0 @12 26 27; closure t7 @2; construct t2 @1; call t2 @13 29 30; literal t0 @0; closure t7 @14 32; literal t0 @1; call t0 @15 33 34; closure t7 @16 1 3; literal t0 @5; call t0 @15 36 37; closure t7 @2; literal t0 @6; call t0 @15 39 40; closure t7 @17; literal t0 @7; call t0 @15 42 43; construct t2 @1; call t2 @18 45; call t0 @19 46; literal t0 @8; literal t3 @9; construct t20 @0 48 49; literal t3 @10; construct t21 @0 50 51; call t21 @20 52; call t0 @21 53; primitive t0 @add 47 54; block t0; literal t4 @11; switch 57; case @3; literal t0 @0; exit 56 60; case @12; literal t0 @0; exit 56 63; otherwise; literal t0 @13; exit 56 66; join t0; primitive t0 @add 55 68; closure t10 @22; literal t0 @1; literal t0 @5; call t0 @23 70 71 72; primitive t0 @add 69 73; closure t7 @2; construct t22 @0 75; call t0 @24 76; primitive t0 @add 74 77; literal t0 @0; list t8 79; literal t0 @1; call t0 @25 80 81; primitive t0 @add 78 82; call t23 @26; call t0 @27 84; primitive t0 @add 83 85; call t0 @28; primitive t0 @add 86 87; literal t0 @0; literal t0 @1; list t8 89 90; call t2 @29 91; literal t1 @14; construct t24 @0 88 92 93; return 94
---
residue: 1 main.print
origin: 34 main.print
instantiation: instance 0; root
finiteness: none
b017: none
marks: total 61 0 -
signature: t25
body: param t24; call t4 @30 0; call t5 @31 1; return 2
---
residue: 2 probe
origin: 1 probe
instantiation: instance 0; demanded by 0 at 1
finiteness: none
b017: none
marks: total 0 0 -
signature: t7
body: param t0; primitive t4 @intText 0; literal t4 @15; primitive t4 @textJoin 1 2; primitive t5 @print 3; return 0
---
residue: 3 swap[Int, Bool]
origin: 4 swap
instantiation: instance 1; demanded by 0 at 8; a = t0 Int; b = t2 Bool
finiteness: a 1 <= 1; b 1 <= 1
b017: given 2; a from argument 0 is Int; b from argument 1 is Bool
marks: total 1 0 -; pure
signature: t42
body: param t0; param t2; construct t12 @0 1 0; return 2
---
residue: 4 conflict[Int, Char]
origin: 5 conflict
instantiation: instance 2; demanded by 0 at 11; a = t0 Int; b = t3 Char
finiteness: a 1 <= 1; b 1 <= 1
b017: given 2; a from argument 0 is Int; b from argument 1 is Char
marks: total 3 0 -; pure
signature: t44
body: param t0; param t3; call t0 @14 0 0; return 2
---
residue: 5 tagged[Int, Text]
origin: 7 tagged
instantiation: instance 3; demanded by 0 at 14; a = t0 Int; b = t4 Text
finiteness: a 1 <= 1; b 1 <= 1
b017: given 2; a from argument 0 is Int; b from argument 1 is Text
marks: total 7 0 -; pure
signature: t48
body: param t0; param t4; closure t45 @32 1; call t13 @33 2 0; return 3
---
residue: 6 tagged[Int, Float]
origin: 7 tagged
instantiation: instance 4; demanded by 0 at 17; a = t0 Int; b = t1 Float
finiteness: a 1 <= 1; b 1 <= 1
b017: given 2; a from argument 0 is Int; b from argument 1 is Float
marks: total 10 0 -; pure
signature: t52
body: param t0; param t1; closure t49 @34 1; call t14 @35 2 0; return 3
---
residue: 7 tagged[Bool, Unit]
origin: 7 tagged
instantiation: instance 5; demanded by 0 at 20; a = t2 Bool; b = t5 Unit
finiteness: a 1 <= 1; b 1 <= 1
b017: given 2; a from argument 0 is Bool; b from argument 1 is Unit
marks: total 14 0 -; pure
signature: t56
body: param t2; param t5; closure t53 @36 1; call t15 @37 2 0; return 3
---
residue: 8 quad[Int]
origin: 15 quad
instantiation: instance 6; demanded by 0 at 22; a = t0 Int
finiteness: a 1 <= 4
b017: given 1; a from argument 0 is Int
marks: total 15 0 -; pure
signature: t57
body: param t0; construct t16 @0 0 0 0 0; return 1
---
residue: 9 quad[(Int, Int, Int, Int)]
origin: 15 quad
instantiation: instance 7; demanded by 0 at 23; a = t16 (Int, Int, Int, Int)
finiteness: a 2 <= 4
b017: given 1; a from argument 0 is (Int, Int, Int, Int)
marks: total 16 0 -; pure
signature: t58
body: param t16; construct t17 @0 0 0 0 0; return 1
---
residue: 10 quad[((Int, Int, Int, Int), (Int, Int, Int, Int), (Int, Int, Int, Int), (Int, Int, Int, Int))]
origin: 15 quad
instantiation: instance 8; demanded by 0 at 24; a = t17 ((Int, Int, Int, Int), (Int, Int, Int, Int), (Int, Int, Int, Int), (Int, Int, Int, Int))
finiteness: a 3 <= 4
b017: given 1; a from argument 0 is ((Int, Int, Int, Int), (Int, Int, Int, Int), (Int, Int, Int, Int), (Int, Int, Int, Int))
marks: total 17 0 -; pure
signature: t59
body: param t17; construct t18 @0 0 0 0 0; return 1
---
residue: 11 quad[(((Int, Int, Int, Int), (Int, Int, Int, Int), (Int, Int, Int, Int), (Int, Int, Int, Int)), ((Int, In~be4b917b14ab665d]
origin: 15 quad
instantiation: instance 9; demanded by 0 at 25; a = t18 (((Int, Int, Int, Int), (Int, Int, Int, Int), (Int, Int, Int, Int), (Int, Int, Int, Int)), ((Int, In~be4b917b14ab665d
finiteness: a 4 <= 4
b017: given 1; a from argument 0 is (((Int, Int, Int, Int), (Int, Int, Int, Int), (Int, Int, Int, Int), (Int, Int, Int, Int)), ((Int, In~be4b917b14ab665d
marks: total 18 0 -; pure
signature: t60
body: param t18; construct t19 @0 0 0 0 0; return 1
---
residue: 12 ignore[Int]
origin: 8 ignore
instantiation: instance 10; demanded by 0 at 28; a = t0 Int
finiteness: a 1 <= 1
b017: given 2; a from argument 1 is Int
marks: total 19 0 -; pure
signature: t61
body: param t7; param t0; return 1
---
residue: 13 ignore[Bool]
origin: 8 ignore
instantiation: instance 11; demanded by 0 at 31; a = t2 Bool
finiteness: a 1 <= 1
b017: given 2; a from argument 1 is Bool
marks: total 20 0 -; pure
signature: t62
body: param t7; param t2; return 1
---
residue: 14 pick[Int]
origin: 3 pick
instantiation: instance 12; demanded by 0 at 33; a = t0 Int
finiteness: a 1 <= 1
b017: given 1; a from argument 0 is Int; given 2; a from argument 0 is Int
marks: total 2 0 -; pure
signature: t10
body: param t0; param t0; return 1
---
residue: 15 apply[Int, Int]
origin: 6 apply
instantiation: instance 13; demanded by 0 at 35; a = t0 Int; b = t0 Int
finiteness: a 1 <= 1; b 1 <= 2
b017: given 2; a from argument 0 is Int; b from argument 0 is Int
marks: total 21 0 -; pure
signature: t61
body: param t7; param t0; apply t0 0 1; return 2
---
residue: 16 main.fn#1
origin: 37 main.fn#1
instantiation: instance 0; demanded by 0 at 36
finiteness: none
b017: none
marks: total 22 0 -; pure
signature: t11
body: param t0; param t0; param t0; primitive t0 @multiply 2 0; primitive t0 @subtract 3 1; return 4
---
residue: 17 Prelude.abs
origin: 35 Prelude.abs
instantiation: instance 0; demanded by 0 at 42
finiteness: none
b017: none
marks: total 23 0 -; pure
signature: t7
body: param t0; literal t0 @13; primitive t2 @less 0 1; switch 2; case @1; primitive t0 @negate 0; return 5; otherwise; return 0
---
residue: 18 Bool.Size.twin
origin: 21 Bool.Size.twin
instantiation: instance 0; demanded by 0 at 46
finiteness: none
b017: none
marks: total 24 0 -; pure
signature: t30
body: param t2; primitive t2 @not 0; return 1
---
residue: 19 Bool.Size.size
origin: 20 Bool.Size.size
instantiation: instance 0; demanded by 0 at 47
finiteness: none
b017: none
marks: total 25 0 -; pure
signature: t29
body: param t2; literal t0 @0; return 1
---
residue: 20 Box.Size.twin[Box(Int)]
origin: 24 Box.Size.twin
instantiation: instance 14; demanded by 0 at 53; a = t20 Box(Int)
finiteness: a 2 <= 2
b017: given 1; a from argument 0 is Box(Int)
marks: total 28 0 -; pure
signature: t64
body: param t21; field t20 @0 0; call t20 @38 1; update t21 @0 0 2; return 3
---
residue: 21 Box.Size.size[Box(Int)]
origin: 23 Box.Size.size
instantiation: instance 14; demanded by 0 at 54; a = t20 Box(Int)
finiteness: a 2 <= 2
b017: given 1; a from argument 0 is Box(Int)
marks: total 31 0 -; pure
signature: t63
body: param t21; field t20 @0 0; call t0 @39 1; return 2
---
residue: 22 staged
origin: 9 staged
instantiation: instance 0; demanded by 0 at 70
finiteness: none
b017: none
marks: total 33 0 -
signature: t10
body: param t0; call t0 @2 0; closure t7 @40 0; return 2
---
residue: 23 both
origin: 10 both
instantiation: instance 0; demanded by 0 at 73
finiteness: none
b017: none
marks: total 34 0 -; pure
signature: t26
body: param t10; param t0; param t0; apply t7 0 1; apply t0 3 2; return 4
---
residue: 24 act
origin: 11 act
instantiation: instance 0; demanded by 0 at 77
finiteness: none
b017: none
marks: pure
signature: t27
body: param t22; field t7 @0 0; literal t0 @0; apply t0 1 2; return 3
---
residue: 25 stay
origin: 14 stay
instantiation: instance 0; demanded by 0 at 82
finiteness: none
b017: none
marks: pure
signature: t28
body: param t8; param t0; literal t0 @13; primitive t2 @greater 1 2; switch 3; case @1; literal t0 @0; primitive t0 @subtract 1 6; call t0 @25 0 7; return 8; otherwise; call t0 @41 0; return 11
---
residue: 26 flow
origin: 32 flow
instantiation: instance 0; demanded by 0 at 84
finiteness: none
b017: none
marks: total 44 0 -; pure
signature: t23
body: mention @42; mention @43; mention @44; graph t23 @0; return 3
---
residue: 27 Prelude.snd[List(Int), Int]
origin: 36 Prelude.snd
instantiation: instance 15; demanded by 0 at 85; a = t8 List(Int); b = t0 Int
finiteness: a 2 <= 2; b 1 <= 1
b017: given 1; a from argument 0 is List(Int); b from argument 0 is Int
marks: total 45 0 -; pure
signature: t65
body: param t23; field t0 @1 0; return 1
---
residue: 28 sweep
origin: 33 sweep
instantiation: instance 0; demanded by 0 at 87
finiteness: none
b017: none
marks: total 52 0 -
signature: t0
body: mention @45; mention @46; mention @47; graph t0 @1; return 3
---
residue: 29 even[Int]
origin: 12 even
instantiation: instance 16; demanded by 0 at 92; a = t0 Int
finiteness: a 1 <= 1
b017: given 1; a from argument 0 is Int
marks: total 53 0 0; pure
signature: t66
body: param t8; switch 0; case @0; construct t2 @1; return 3; case @1; field t8 @1 5; call t2 @48 6; return 7; end
---
residue: 30 Prelude.show[(Int, Bool, Float)]
origin: 39 Prelude.show
instantiation: instance 17; demanded by 1 at 1; a = t24 (Int, Bool, Float)
finiteness: a 2 <= 2
b017: given 1; a from argument 0 is (Int, Bool, Float)
marks: total 59 0 -; pure
signature: t67
body: param t24; primitive t6 @bufferNew; call t5 @49 1 0; primitive t4 @bufferText 1; return 3
---
residue: 31 Prelude.println
origin: 38 Prelude.println
instantiation: instance 0; demanded by 1 at 2
finiteness: none
b017: none
marks: total 60 0 -
signature: t31
body: param t4; primitive t5 @print 0; literal t4 @16; primitive t5 @print 2; return 3
---
residue: 32 tagged.fn#1[Int, Text]
origin: 44 tagged.fn#1
instantiation: instance 3; demanded by 5 at 2; a = t0 Int; b = t4 Text
finiteness: a 1 <= 1; b 1 <= 1
b017: given 1; a from result is Int; b from argument 0 is Text
marks: total 5 0 -; pure
signature: t46
body: param t4; param t0; call t0 @50 1; construct t13 @0 2 0; return 3
---
residue: 33 apply[Int, (Int, Text)]
origin: 6 apply
instantiation: instance 18; demanded by 5 at 3; a = t0 Int; b = t13 (Int, Text)
finiteness: a 1 <= 1; b 2 <= 2
b017: given 2; a from argument 0 is Int; b from argument 0 is (Int, Text)
marks: total 6 0 -; pure
signature: t68
body: param t45; param t0; apply t13 0 1; return 2
---
residue: 34 tagged.fn#1[Int, Float]
origin: 44 tagged.fn#1
instantiation: instance 4; demanded by 6 at 2; a = t0 Int; b = t1 Float
finiteness: a 1 <= 1; b 1 <= 1
b017: given 1; a from result is Int; b from argument 0 is Float
marks: total 8 0 -; pure
signature: t50
body: param t1; param t0; call t0 @50 1; construct t14 @0 2 0; return 3
---
residue: 35 apply[Int, (Int, Float)]
origin: 6 apply
instantiation: instance 19; demanded by 6 at 3; a = t0 Int; b = t14 (Int, Float)
finiteness: a 1 <= 1; b 2 <= 2
b017: given 2; a from argument 0 is Int; b from argument 0 is (Int, Float)
marks: total 9 0 -; pure
signature: t69
body: param t49; param t0; apply t14 0 1; return 2
---
residue: 36 tagged.fn#1[Bool, Unit]
origin: 44 tagged.fn#1
instantiation: instance 5; demanded by 7 at 2; a = t2 Bool; b = t5 Unit
finiteness: a 1 <= 1; b 1 <= 1
b017: given 1; a from result is Bool; b from argument 0 is Unit
marks: total 12 0 -; pure
signature: t54
body: param t5; param t2; call t2 @51 1; construct t15 @0 2 0; return 3
---
residue: 37 apply[Bool, (Bool, Unit)]
origin: 6 apply
instantiation: instance 20; demanded by 7 at 3; a = t2 Bool; b = t15 (Bool, Unit)
finiteness: a 1 <= 1; b 2 <= 2
b017: given 2; a from argument 0 is Bool; b from argument 0 is (Bool, Unit)
marks: total 13 0 -; pure
signature: t70
body: param t53; param t2; apply t15 0 1; return 2
---
residue: 38 Box.Size.twin[Int]
origin: 24 Box.Size.twin
instantiation: instance 21; demanded by 20 at 2; a = t0 Int
finiteness: a 1 <= 2
b017: given 1; a from argument 0 is Int
marks: total 27 0 -; pure
signature: t72
body: param t20; field t0 @0 0; call t0 @52 1; update t20 @0 0 2; return 3
---
residue: 39 Box.Size.size[Int]
origin: 23 Box.Size.size
instantiation: instance 21; demanded by 21 at 2; a = t0 Int
finiteness: a 1 <= 2
b017: given 1; a from argument 0 is Int
marks: total 30 0 -; pure
signature: t71
body: param t20; field t0 @0 0; call t0 @53 1; return 2
---
residue: 40 staged.fn#1
origin: 45 staged.fn#1
instantiation: instance 0; demanded by 22 at 2
finiteness: none
b017: none
marks: total 32 0 -; pure
signature: t10
body: param t0; param t0; primitive t0 @multiply 0 1; return 2
---
residue: 41 Prelude.length[Int]
origin: 46 Prelude.length
instantiation: instance 22; demanded by 25 at 11; a = t0 Int
finiteness: a 1 <= 1
b017: given 1; a from argument 0 is Int
marks: total 37 0 -; pure
signature: t39
body: param t8; literal t0 @13; call t0 @54 1 0; return 2
---
residue: 42 seeds.all
origin: 27 seeds.all
instantiation: instance 0; demanded by 26 at 0
finiteness: none
b017: none
marks: total 39 0 -; pure
signature: t8
body: literal t0 @5; literal t0 @6; list t8 0 1; return 2
---
residue: 43 seeds.cells
origin: 28 seeds.cells
instantiation: instance 0; demanded by 26 at 1
finiteness: none
b017: none
marks: total 42 0 -; pure
signature: t9
body: literal t0 @7; list t8 0; call t9 @55 1; return 2
---
residue: 44 peek.first
origin: 29 peek.first
instantiation: instance 0; demanded by 26 at 2
finiteness: none
b017: none
marks: total 43 0 -; pure
signature: t38
body: param t9; literal t0 @13; primitive t0 @vecGet 0 1; return 2
---
residue: 45 start.all
origin: 31 start.all
instantiation: instance 0; demanded by 28 at 0
finiteness: none
b017: none
marks: total 46 0 -; pure
signature: t8
body: literal t0 @5; literal t0 @6; list t8 0 1; return 2
---
residue: 46 square.label
origin: 26 square.label
instantiation: instance 0; demanded by 28 at 1
finiteness: none
b017: none
marks: total 48 0 -; pure
signature: t7
body: param t0; primitive t0 @multiply 0 0; constant t0 @56; primitive t0 @add 1 2; return 3
---
residue: 47 report.total
origin: 30 report.total
instantiation: instance 0; demanded by 28 at 2
finiteness: none
b017: none
marks: total 51 0 -
signature: t39
body: param t8; call t0 @57 0; call t0 @2 1; return 2
---
residue: 48 odd[Int]
origin: 13 odd
instantiation: instance 23; demanded by 29 at 7; a = t0 Int
finiteness: a 1 <= 1
b017: given 1; a from argument 0 is Int
marks: total 53 1 0; pure
signature: t66
body: param t8; call t2 @29 0; primitive t2 @not 1; return 2
---
residue: 49 Prelude.Tuple3.Show.showTo[Int, Bool, Float]
origin: 40 Prelude.Tuple3.Show.showTo
instantiation: instance 24; demanded by 30 at 2; a = t0 Int; b = t2 Bool; c = t1 Float
finiteness: a 1 <= 1; b 1 <= 1; c 1 <= 1
b017: given 2; a from argument 1 is Int; b from argument 1 is Bool; c from argument 1 is Float
marks: total 58 0 -; pure
signature: t73
body: param t6; param t24; literal t4 @17; primitive t5 @bufferAdd 2 0; field t0 @0 1; call t5 @58 0 4; literal t4 @18; primitive t5 @bufferAdd 6 0; field t2 @1 1; call t5 @59 0 8; literal t4 @18; primitive t5 @bufferAdd 10 0; field t1 @2 1; call t5 @60 0 12; literal t4 @19; primitive t5 @bufferAdd 14 0; return 15
---
residue: 50 same[Int]
origin: 2 same
instantiation: instance 25; demanded by 32 at 2; a = t0 Int
finiteness: a 1 <= 1
b017: given 1; a from argument 0 is Int
marks: total 4 0 -; pure
signature: t7
body: param t0; return 0
---
residue: 51 same[Bool]
origin: 2 same
instantiation: instance 26; demanded by 36 at 2; a = t2 Bool
finiteness: a 1 <= 1
b017: given 1; a from argument 0 is Bool
marks: total 11 0 -; pure
signature: t30
body: param t2; return 0
---
residue: 52 Int.Size.twin
origin: 18 Int.Size.twin
instantiation: instance 0; demanded by 38 at 2
finiteness: none
b017: none
marks: total 26 0 -; pure
signature: t7
body: param t0; literal t0 @0; primitive t0 @subtract 0 1; return 2
---
residue: 53 Int.Size.size
origin: 17 Int.Size.size
instantiation: instance 0; demanded by 39 at 2
finiteness: none
b017: none
marks: total 29 0 -; pure
signature: t7
body: param t0; return 0
---
residue: 54 Prelude.lengthPlus[Int]
origin: 47 Prelude.lengthPlus
instantiation: instance 27; demanded by 41 at 2; a = t0 Int
finiteness: a 1 <= 1
b017: given 2; a from argument 1 is Int
marks: total 36 0 1; pure
signature: t40
body: param t0; param t8; switch 1; case @0; return 0; case @1; field t8 @1 5; literal t0 @0; primitive t0 @add 0 7; call t0 @54 8 6; return 9; end
---
residue: 55 Vec.of[Int]
origin: 48 Vec.of
instantiation: instance 28; demanded by 43 at 2; a = t0 Int
finiteness: a 1 <= 1
b017: given 1; a from argument 0 is Int
marks: total 41 0 -; pure
signature: t74
body: param t8; switch 0; case @0; primitive t9 @vecNew; return 3; case @1; field t0 @0 5; literal t0 @13; call t0 @41 0; primitive t9 @vecFilled 8 6; call t9 @61 7 0 9; return 10; end
---
residue: 56 offset
origin: 0 offset
instantiation: instance 0; demanded by 46 at 2
finiteness: none
b017: none
marks: total 47 0 -; pure
signature: t0
body: literal t0 @1; return 0
---
residue: 57 Prelude.sum
origin: 49 Prelude.sum
instantiation: instance 0; demanded by 47 at 1
finiteness: none
b017: none
marks: total 50 0 -; pure
signature: t39
body: param t8; literal t0 @13; call t0 @62 1 0; return 2
---
residue: 58 Prelude.Int.Show.showTo
origin: 41 Prelude.Int.Show.showTo
instantiation: instance 0; demanded by 49 at 5
finiteness: none
b017: none
marks: total 55 0 -; pure
signature: t33
body: param t6; param t0; primitive t4 @intText 1; primitive t5 @bufferAdd 2 0; return 3
---
residue: 59 Prelude.Bool.Show.showTo
origin: 42 Prelude.Bool.Show.showTo
instantiation: instance 0; demanded by 49 at 9
finiteness: none
b017: none
marks: total 56 0 -; pure
signature: t35
body: param t6; param t2; block t4; switch 1; case @1; literal t4 @20; exit 2 5; otherwise; literal t4 @21; exit 2 8; join t4; primitive t5 @bufferAdd 10 0; return 11
---
residue: 60 Prelude.Float.Show.showTo
origin: 43 Prelude.Float.Show.showTo
instantiation: instance 0; demanded by 49 at 13
finiteness: none
b017: none
marks: total 57 0 -; pure
signature: t37
body: param t6; param t1; primitive t4 @floatText 1; primitive t5 @bufferAdd 2 0; return 3
---
residue: 61 Vec.store[Int]
origin: 50 Vec.store
instantiation: instance 29; demanded by 55 at 10; a = t0 Int
finiteness: a 1 <= 1
b017: given 3; a from argument 1 is Int
marks: total 40 0 1; pure
signature: t77
body: param t0; param t8; param t9; switch 1; case @0; return 2; case @1; field t0 @0 6; field t8 @1 6; primitive t5 @vecSet 2 0 7; literal t0 @0; primitive t0 @add 0 10; call t9 @61 11 8 2; return 12; end
---
residue: 62 Prelude.sumPlus
origin: 51 Prelude.sumPlus
instantiation: instance 0; demanded by 57 at 2
finiteness: none
b017: none
marks: total 49 0 1; pure
signature: t40
body: param t0; param t8; switch 1; case @0; return 0; case @1; field t0 @0 5; field t8 @1 5; primitive t0 @add 0 6; call t0 @62 8 7; return 9; end
---
variant: 63 main{}
plain: 0
callbacks: none
demanded: none
from: 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 27 28 30 31 32 34 35 37 38 40 41 43 44 45 46 47 48 49 50 51 52 53 54 55 56 57 58 59 60 61 62 63 64 65 66 67 68 69 71 72 73 74 75 76 77 78 79 80 81 82 83 84 85 86 87 88 89 90 91 92 93 94 95
body: literal t0 @0; call t0 @2 0; literal t0 @1; call t0 @2 2; call t0 @2 1; call t0 @2 3; literal t0 @0; construct t2 @1; call t12 @3 6 7; literal t0 @0; literal t3 @2; call t0 @4 9 10; literal t0 @0; literal t4 @3; call t13 @5 12 13; literal t0 @0; literal t1 @4; call t14 @6 15 16; construct t2 @1; construct t5 @0; call t15 @7 18 19; literal t0 @0; call t16 @8 21; call t17 @9 22; call t18 @10 23; call t19 @11 24; literal t0 @0; call t0 @64 26; construct t2 @1; call t2 @65 28; literal t0 @0; literal t0 @1; call t0 @66 30 31; literal t0 @5; call t0 @67 1 3 33; literal t0 @6; call t0 @68 35; literal t0 @7; call t0 @69 37; construct t2 @1; call t2 @18 39; call t0 @19 40; literal t0 @8; literal t3 @9; construct t20 @0 42 43; literal t3 @10; construct t21 @0 44 45; call t21 @20 46; call t0 @21 47; primitive t0 @add 41 48; block t0; literal t4 @11; switch 51; case @3; literal t0 @0; exit 50 54; case @12; literal t0 @0; exit 50 57; otherwise; literal t0 @13; exit 50 60; join t0; primitive t0 @add 49 62; literal t0 @1; literal t0 @5; call t0 @70 64 65; primitive t0 @add 63 66; closure t7 @2; construct t22 @0 68; call t0 @24 69; primitive t0 @add 67 70; literal t0 @0; list t8 72; literal t0 @1; call t0 @25 73 74; primitive t0 @add 71 75; call t23 @26; call t0 @27 77; primitive t0 @add 76 78; call t0 @28; primitive t0 @add 79 80; literal t0 @0; literal t0 @1; list t8 82 83; call t2 @29 84; literal t1 @14; construct t24 @0 81 85 86; return 87
---
variant: 64 ignore[Int]{0=probe/0}
plain: 12
callbacks: 0 2 0
demanded: by 63 at 27
from: 1 2
body: param t0; return 0
---
variant: 65 ignore[Bool]{0=probe/0}
plain: 13
callbacks: 0 2 0
demanded: by 63 at 29
from: 1 2
body: param t2; return 0
---
variant: 66 apply[Int, Int]{0=pick[Int]/1}
plain: 15
callbacks: 0 14 1
demanded: by 63 at 32
from: 0 1 2 3
body: param t0; param t0; call t0 @14 0 1; return 2
---
variant: 67 apply[Int, Int]{0=main.fn#1/2}
plain: 15
callbacks: 0 16 2
demanded: by 63 at 34
from: 0 0 1 2 3
body: param t0; param t0; param t0; call t0 @16 0 1 2; return 3
---
variant: 68 apply[Int, Int]{0=probe/0}
plain: 15
callbacks: 0 2 0
demanded: by 63 at 36
from: 1 2 3
body: param t0; call t0 @2 0; return 1
---
variant: 69 apply[Int, Int]{0=Prelude.abs/0}
plain: 15
callbacks: 0 17 0
demanded: by 63 at 38
from: 1 2 3
body: param t0; call t0 @17 0; return 1
---
variant: 70 both{0=staged/0}
plain: 23
callbacks: 0 22 0
demanded: by 63 at 66
from: 1 2 3 4 5
body: param t0; param t0; call t7 @22 0; apply t0 2 1; return 3
---
variant: 71 tagged[Int, Text]{}
plain: 5
callbacks: none
demanded: none
from: 0 1 3 4
body: param t0; param t4; call t13 @72 1 0; return 2
---
variant: 72 apply[Int, (Int, Text)]{0=tagged.fn#1[Int, Text]/1}
plain: 33
callbacks: 0 32 1
demanded: by 71 at 2
from: 0 1 2 3
body: param t4; param t0; call t13 @32 0 1; return 2
---
variant: 73 tagged[Int, Float]{}
plain: 6
callbacks: none
demanded: none
from: 0 1 3 4
body: param t0; param t1; call t14 @74 1 0; return 2
---
variant: 74 apply[Int, (Int, Float)]{0=tagged.fn#1[Int, Float]/1}
plain: 35
callbacks: 0 34 1
demanded: by 73 at 2
from: 0 1 2 3
body: param t1; param t0; call t14 @34 0 1; return 2
---
variant: 75 tagged[Bool, Unit]{}
plain: 7
callbacks: none
demanded: none
from: 0 1 3 4
body: param t2; param t5; call t15 @76 1 0; return 2
---
variant: 76 apply[Bool, (Bool, Unit)]{0=tagged.fn#1[Bool, Unit]/1}
plain: 37
callbacks: 0 36 1
demanded: by 75 at 2
from: 0 1 2 3
body: param t5; param t2; call t15 @36 0 1; return 2
---
sets: |
  0 same 50 51
  1 pick 14
  2 swap 3
  3 conflict 4
  4 apply 15 33 35 37
  5 tagged 5 6 7
  6 ignore 12 13
  7 even 29
  8 odd 48
  9 quad 8 9 10 11
  10 Box.Size.size 21 39
  11 Box.Size.twin 20 38
  12 Box.Size.unused
  13 Prelude.snd 27
  14 Prelude.show 30
  15 Prelude.Tuple3.Show.showTo 49
  16 tagged.fn#1 32 34 36
  17 Prelude.length 41
  18 Prelude.lengthPlus 54
  19 Vec.of 55
  20 Vec.store 61
inert: types 0 1 2 3 4 5 8 12 13 14 15 16 17 18 19 20 21 23 24
parallel: kinds 0 1 4
end: 77
