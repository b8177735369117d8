- id: arch-tests
  name: arch-tests
  description: Check the architectural rules of the Cargo workspace.
  entry: arch-tests check
  language: system
  pass_filenames: false
  always_run: true
