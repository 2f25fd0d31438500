"""import-linter holds the layers. This holds the files inside them."""

from graphlib import TopologicalSorter

import grimp


def test_no_files_import_each_other_in_a_circle_at_run_time():
    graph = grimp.build_graph("prismbox", exclude_type_checking_imports=True, cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    # A circle raises CycleError, which names its files.
    order = [*TopologicalSorter(imports).static_order()]
    assert order.index("prismbox.engine.state") < order.index("prismbox.tables.core")
