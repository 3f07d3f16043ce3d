constants: {patience: 10}
components: Moving
succeedWhen: arrived()
failWhen: after(patience)
states: {stride: {update: steer()}}
