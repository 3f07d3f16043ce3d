name: builder
events: [build, halt]
variables: {site: float}
handle: {halt: [cancel(build), goTo(idle)]}
states:
  idle: {transitions: {to: busy, event: build, do: site = payload()}}
  busy: {defer: build, update: buildAt(site), transitions: {to: idle, when: after(2)}}
