from tablee.kernels.compiler import sources_fingerprint
from tablee.kernels.webassembly import MODULE


def test_the_module_was_made_from_todays_sources():
    made_from = MODULE.read_bytes().rpartition(b"source")[2].decode()
    assert made_from == sources_fingerprint(), "run `python -m scripts.make_wasm`"
