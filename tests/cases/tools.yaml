# Formatting, testing and warnings, from the command line.
- name: formatting-keeps-comments-and-literals-and-settles
  source: |
    // Top.
    fn   main( ):Int={let x=0xff; // why
    x+1_000};
  script: |
    monocert fmt --check main.mc >changes.txt; echo $?
    monocert fmt main.mc && monocert fmt --check main.mc && grep -c '// Top\.\|// why' main.mc && grep -q 0xff main.mc && grep -q 1_000 main.mc && monocert run main.mc
  out: "1\n2\n1255\n"
- name: formatting-leaves-a-broken-file-alone
  source: "fn main(): Int = (1 +;\n"
  script: cp main.mc before; monocert fmt main.mc; echo $?; cmp main.mc before
  out: "1\n"
- name: a-crashing-test-does-not-end-the-run
  source: |
    fn half(n: Int): Int = n / 2;
    test "halves" { assertEqual(half(4), 2) }
    test "is wrong" { assertEqual(half(5), 3) }
    test "crashes" { assert(1 / half(1) == 0) }
    test "still runs" { assert(half(0) == 0) }
  script: monocert test main.mc >log.txt 2>&1; echo $?; grep -q 'main.mc:3:' log.txt && tail -1 log.txt
  out: "1\n2 passed, 2 failed\n"
- name: warnings-for-what-is-unused
  source: |
    fn main(): Int = {
      let spare = 1;
      let m = Map.of([(1, 2)]);
      Map.insert(3, 4, m);
      Map.size(m)
    };
  script: monocert check main.mc 2>log.txt; echo $?; grep -cE '^main.mc:[24]:.*warning' log.txt
  out: "0\n2\n"
