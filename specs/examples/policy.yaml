# The limits that the tests hold every example to.
max_residues: 500
max_per_generic: 20
max_type_height: 32 # finite.mc nests this deep on purpose.
max_new_residues: 10
allow_externs: [strings.*, context.*, encoding/csv.*, errors.*, flag.*, fmt.*, io.*, io/fs.*, net.*, net/http.*, net/url.*,
                os.*, os/signal.*, path/filepath.*, sync/atomic.*, syscall.*, text/tabwriter.*, time.*]
