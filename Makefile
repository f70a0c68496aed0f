# Needs only Node 20.15, npm and make. Build steps live here and not in package.json:
# a prepare, prepack or build script there breaks `npm install -g git+…`.

export PATH := $(CURDIR)/node_modules/.bin:$(PATH)
# Named in full, since make looks simple commands up on the PATH that it started with.
BIN := node_modules/.bin
BUN := $(BIN)/bun
TEST := $(BUN) test --preload ./tests/support/setup.ts --timeout 60000
DEPS := node_modules/.package-lock.json
SOURCES := main.ts $(shell find commands lib handlers generated -type f)
# These folders of tests have targets of their own.
QUICK_TESTS := $(filter-out $(addsuffix /%,$(addprefix ./tests/,conformance replicas company shipping install slow laws languages releases notes recipes)),$(wildcard ./tests/*/*.test.ts))
# A test with this in its name waits for seconds, starts large servers, or runs a compiler again and again. It stays beside the quick ones of its subject.
SLOW := \(slow\)
LANGUAGE_TESTS := $(wildcard ./tests/languages/*.test.ts)
# The scripts that write committed files.
WRITERS := precompile embed-types rules-page keys-page commands-page limits-page

# The source of built servers, which `toolkit build` unpacks.
RUNTIME := dist/runtime.json.gz
# Bytecode, split chunks and a late JIT are for start-up. The executable ignores a .env or bunfig.toml
# where it is started, and lets handlers import their project's packages. Without the defines, Bun would write its own
# NODE_ENV and BUN_ENV into handlers as it loads them.
COMPILE := $(BUN) build main.ts --compile --bytecode --compile-jit-policy=30 --format=esm --splitting --minify-syntax --minify-whitespace \
	--no-compile-autoload-dotenv --no-compile-autoload-bunfig \
	--compile-exec-argv='--define=process.env.NODE_ENV:process.env.NODE_ENV --define=process.env.BUN_ENV:process.env.BUN_ENV' \
	--compile-autoload-package-json --compile-autoload-tsconfig --asset=$(RUNTIME)
# The bytecode that `serve` and `check` use lies together, so that a start touches fewer pages.
ORDER := dist/order/check
ORDERED := --bytecode-order=dist/order/serve,$(ORDER)

.PHONY: all demo test test-only test-slow test-languages test-releases test-notes lint conformance prism replicas company recipes test-shipping install-test bench soak gen package release clean

all: dist/toolkit

$(DEPS): package-lock.json
	npm ci --no-audit --no-fund --loglevel=error
	@touch $@

$(RUNTIME): $(SOURCES) $(DEPS) scripts/embed-runtime.ts
	$(BUN) scripts/embed-runtime.ts

dist/toolkit: $(SOURCES) $(RUNTIME) $(ORDER)
	$(COMPILE) $(ORDERED) --outfile $@

# An older build's order still applies, so an edit of the source records none.
$(ORDER): Makefile | $(RUNTIME)
	rm -rf $(@D) && $(COMPILE) --outfile $(@D)/toolkit
	cd $(@D) && ./toolkit init sample >/dev/null
	cd $(@D)/sample && printf '{"jsonrpc":"2.0","id":%s,"method":"%s","params":%s}\n' \
		1 initialize '{"protocolVersion":"2025-11-25","capabilities":{},"clientInfo":{"name":"make","version":"1"}}' \
		2 tools/list '{}' 3 tools/call '{"name":"greet","arguments":{"name":"Ada"}}' \
		| BUN_BYTECODE_ORDER_OUT=../serve ../toolkit serve >/dev/null
	cd $(@D)/sample && BUN_BYTECODE_ORDER_OUT=../check ../toolkit check
	rm -r $(@D)/toolkit $(@D)/sample

demo: dist/toolkit
	dist/toolkit gen
	dist/toolkit check
	$(BUN) scripts/demo.ts

test: lint dist/toolkit
	dist/toolkit check --strict
	dist/toolkit test --profile full --yes
	$(TEST) --parallel -t '^(?!.*$(SLOW))' $(QUICK_TESTS)
	@echo "Skipped: make test-slow (long waits, full limits and the laws), and the other targets in CONTRIBUTING.md, which need more programs. .ci/run runs them all."

test-only: dist/toolkit
	$(TEST) $(addprefix ./,$(FILES))

# Many of these wait, so more of them run at once than there are cores.
test-slow: dist/toolkit
	$(TEST) --parallel ./tests/laws/*.test.ts
	$(TEST) --parallel=3 ./tests/slow/*.test.ts
	$(TEST) --parallel=3 -t '$(SLOW)' $$(grep -lE '$(SLOW)' $(QUICK_TESTS))

# Needs Rust, Go and Python. Given no file, Bun would run every test.
test-languages: dist/toolkit
	$(if $(LANGUAGE_TESTS),$(TEST) --parallel --timeout 600000 $(LANGUAGE_TESTS),@echo "tests/languages has no tests.")

# Needs Python and PyPI.
test-releases: dist/toolkit
	$(TEST) --timeout 600000 ./tests/releases/*.test.ts

# better-sqlite3 is compiled with this Node's own headers, so that only npm packages are downloaded. Needs a C++ compiler and Python.
NOTES := dist/notes/node_modules/.package-lock.json

test-notes: dist/toolkit $(NOTES)
	$(TEST) ./tests/notes/*.test.ts

$(NOTES): examples/notes/package.json
	mkdir -p dist/notes && cp $< dist/notes
	cd dist/notes && npm_config_build_from_source=true npm_config_nodedir="$$(node -p 'path.resolve(process.execPath, "../..")')" \
		CFLAGS=-O0 CXXFLAGS=-O0 npm install --no-package-lock --no-audit --no-fund --no-update-notifier --loglevel=error
	@touch $@

lint: $(DEPS)
	$(BIN)/biome check --error-on-warnings .
	$(BIN)/tsc
	$(BUN) scripts/check-imports.ts
	for script in $(WRITERS); do $(BUN) scripts/$$script.ts --check || exit 1; done

conformance: dist/toolkit
	$(TEST) ./tests/conformance/*.test.ts

# Prism and GitHub's spec are too large to be among the packages that everyone installs.
PRISM := dist/prism/node_modules/.package-lock.json
GITHUB_SPEC := dist/github-spec/api.github.com.json

prism: dist/toolkit $(PRISM)
	$(TEST) --timeout 300000 ./tests/openapi/prism/*.test.ts

$(PRISM):
	npm install --prefix dist/prism --ignore-scripts --no-package-lock --no-audit --no-fund --loglevel=error \
		@stoplight/prism-cli@5.16.0
	@touch $@

# The package unpacks to 416 MB, so only this file is taken from it.
$(GITHUB_SPEC):
	mkdir -p $(@D)
	cd $(@D) && npm pack --silent @octokit/openapi@24.0.0 && tar -xzf *.tgz --strip-components 2 package/generated/$(@F) && rm *.tgz

# These too are large, and only their own tests need them.
RECIPE_PARTS := dist/recipes/node_modules/.package-lock.json

# Needs Chromium and the npm registry.
recipes: dist/toolkit $(RECIPE_PARTS)
	$(TEST) ./tests/recipes/*.test.ts

$(RECIPE_PARTS):
	npm install --prefix dist/recipes --ignore-scripts --no-package-lock --no-audit --no-fund --loglevel=error \
		workerd@1.20261211.1 playwright-core@1.66.1 @modelcontextprotocol/ext-apps@2.2.0 hono@4.13.28 @hono/node-server@1.19.20
	@touch $@

# Needs nginx, Valkey and curl.
replicas: dist/toolkit
	$(TEST) ./tests/replicas/*.test.ts

KEYCLOAK := dist/keycloak/version.txt
GITEA := dist/gitea/bin/gitea

# Needs Java 17 or later, Maven, micromamba, Valkey and git. Keycloak takes a minute to start.
company: dist/toolkit $(KEYCLOAK) $(GITEA)
	$(TEST) --timeout 600000 ./tests/company/*.test.ts

$(KEYCLOAK):
	mkdir -p $(@D)
	cd $(@D) && mvn -q -B org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy -DoutputDirectory=. \
		-Dartifact=org.keycloak:keycloak-quarkus-dist:26.7.3:tar.gz && tar -xzf *.tar.gz --strip-components 1 && rm *.tar.gz

$(GITEA):
	micromamba create -y -q -p $(CURDIR)/dist/gitea -c conda-forge gitea=1.25.5

# Builds executables, which takes minutes.
test-shipping: dist/toolkit
	$(TEST) --timeout 600000 ./tests/shipping/*.test.ts

# Needs the npm registry.
install-test: package dist/toolkit
	$(TEST) --timeout 600000 ./tests/install/*.test.ts

# ONLY names the parts to run. Only the stdio part needs the peers' packages, and only the openapi part GitHub's spec.
bench: dist/toolkit $(if $(filter stdio,$(or $(ONLY),stdio)),bench/peers/node_modules/.package-lock.json) \
		$(if $(filter openapi,$(or $(ONLY),openapi)),$(GITHUB_SPEC))
	$(BUN) bench/run.ts $(ONLY)

bench/peers/node_modules/.package-lock.json: bench/peers/package.json
	npm install --prefix bench/peers --no-package-lock --no-audit --no-fund --loglevel=error
	@touch $@

soak: dist/toolkit
	$(BUN) bench/soak.ts $(ONLY)

# Everything that is generated and committed.
gen: $(DEPS)
	for script in $(WRITERS); do $(BUN) scripts/$$script.ts || exit 1; done
	for file in $$(git ls-files -co --exclude-standard ':!tests' '*tools.toml'); do $(BUN) main.ts gen --write --file $$file || exit 1; done

package: $(RUNTIME)
	$(BUN) scripts/package.ts

release: $(RUNTIME) $(ORDER)
	$(BUN) scripts/release.ts $(COMPILE) $(ORDERED)

clean:
	rm -rf dist
