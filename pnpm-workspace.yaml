packages:
  - packages/*

allowBuilds:
  # Ships its binaries in the package.
  better-sqlite3: false
