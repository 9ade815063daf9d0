packages:
  - packages/*

allowBuilds:
  # Ships its binaries in the package.
  better-sqlite3: false
  # Optional parts of Testcontainers.
  cpu-features: false
  protobufjs: false
  ssh2: false
