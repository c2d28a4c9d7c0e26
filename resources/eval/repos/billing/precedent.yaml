requiredDocs:
  architecture-agent: [docs/conventions.md]
