// Text that is built piece by piece, in time linear in its size.

// An empty Buffer.
pub extern fn new(): Buffer = "%bufferNew";

// Adds text at the end.
pub extern fn add(text: Text, b: Buffer): Unit = "%bufferAdd";

// Adds a character at the end.
pub extern fn addChar(c: Char, b: Buffer): Unit = "%bufferAddChar";

// All that has been added. The Buffer stays usable.
pub extern fn text(b: Buffer): Text = "%bufferText";
