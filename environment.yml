# All that gparcade and its Python package need to be built and tested. No root is needed.
name: gparcade
channels:
  - conda-forge
  - nodefaults
dependencies:
  # The program and the library.
  - c-compiler
  - cxx-compiler
  - cmake>=4
  - ninja
  - cereal
  - fmt
  - giflib
  - libboost-devel
  - ncurses
  - nlohmann_json
  - sleef
  - tbb-devel
  - xxhash
  - yaml-cpp
  # The Python package.
  - python=3.12
  - pip
  - nanobind
  - scikit-build-core
  - cloudpickle
  - gymnasium>=1.1
  - numpy
  - pandas
  - tqdm
  # Tests and linters.
  - box2d-py
  - catch2>=3
  - jq
  - mypy
  - pandas-stubs
  - procps-ng
  - pygame
  - pytest
  - ruff
  - types-tqdm
