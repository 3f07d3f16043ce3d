# Takes the folder of a build's reports, and the command that runs its tests.
test_town() {
  local reports=$1 files
  shift
  add_town
  cp -r "$games/town/test" src
  files=$(find src/main/resources/machines -name '*.yaml' | wc -l)
  "$@"
  expect "the number of tests" $((files + 2)) "$(cat "$reports"/*.xml | grep -c '<testcase ')"

  echo 'states: {lost: {transitions: [{to: nowhere, when: after(1)}]}}' >src/main/resources/machines/wrong.yaml
  sed -i.old 's/distance = 3/distance = 30/' src/test/scenarios/guard.yaml
  if "$@" >log 2>&1; then expect "a build with a wrong machine and scenario" failed passed; fi
  expect "the number of failures" 2 "$(cat "$reports"/*.xml | grep -c '<failure ')"
}
