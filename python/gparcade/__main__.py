"""The whole command line, with the game `gym` too."""

import sys

from . import _native
from ._gym import Access, Opener

if __name__ == "__main__":
    words = [word for word in sys.argv[1:] if word != "--allow-import"]
    with Opener(Access(allow_import="--allow-import" in sys.argv), words[0] if words else "") as opener:
        status = _native.main(words, opener)
    sys.exit(status)
