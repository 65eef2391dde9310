BIN := ../.venv/bin
CAD := $(BIN)/python -m andon_cad

.PHONY: all check wood ready

all: ready ## Remake every generated file (needs KiCad 9 and Graphviz: see ./ci)
	$(CAD) build

check: ready ## Run ERC and DRC, and compare the generated files with those in the repository
	$(CAD) check

wood: ready ## Cutting files in hw/custom for your own sheets: make wood ARGS="--face 3.2 --kerf 0.2"
	$(CAD) wood custom $(ARGS)

ready:
	@$(BIN)/python -c 'import ezdxf, magpylib, pypdf, shapely, trimesh, wireviz' 2>/dev/null \
		|| $(MAKE) -C .. .venv/.dev-ready
