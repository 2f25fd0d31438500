// Compiles Python to bytecode with Pyodide itself, since bytecode suits only one version of Python.
// It takes Pyodide's folder, and a folder that has one for each archive.
import { pathToFileURL } from "node:url";

const [runtime, sources] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${runtime}/pyodide.mjs`));
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/sources", sources);
pyodide.runPython(`
import compileall, py_compile

libraries = ["stdlib", "numpy", "chardet", "prismbox/openskill", "prismbox/pyicumessageformat"]
# Ours comes last, so that a change to it cannot alter the others' bytes. Only it keeps its asserts.
for folder in [*libraries, "prismbox/prismbox"]:
    assert compileall.compile_dir(
        f"/sources/{folder}",
        stripdir=f"/sources/{folder.partition('/')[0]}",
        legacy=True,
        optimize=0 if folder == "prismbox/prismbox" else 2,
        quiet=1,
        invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
    )
`);
