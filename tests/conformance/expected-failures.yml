# Checks of features that a tool server does not have: sampling, prompts and resources.
server:
  - server-stateless:sep-2575-server-rejects-undeclared-capability
  - caching:sep-2549-prompts-list-caching-hints
  - caching:sep-2549-resources-list-caching-hints
  - caching:sep-2549-resources-templates-list-caching-hints
