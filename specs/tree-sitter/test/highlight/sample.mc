pub fn area(node: Geo.Shape, scale: a): Text = match node {
// <- keyword
//     ^ function
//          ^ variable.parameter
//                    ^ type
//                                  ^ type
//                                                   ^ variable
  Geo.Circle(radius: r) => "r\n${Float.sqrt(r) * 2.5} // text",
  // <- module
  //  ^ constructor
  //         ^ property
  //                        ^ string
  //                         ^ string.escape
  //                                   ^ function
  //                                             ^ number
  //                                                  ^ string
};

node sink <- parts: [Int; 4];
// <- keyword
//           ^ property
