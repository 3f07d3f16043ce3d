import com.artemis.Component
import com.artemis.ComponentMapper
import com.artemis.World
import com.artemis.WorldConfigurationBuilder
import dev.hfsm.HfsmPlugin
import dev.hfsm.MachineBuilder
import dev.hfsm.Saves
import dev.hfsm.chart.Hook
import dev.hfsm.chart.State
import dev.hfsm.runtime.Agent
import dev.hfsm.runtime.Behavior
import dev.hfsm.runtime.Hfsm
import dev.hfsm.runtime.Listener
import kotlin.reflect.typeOf

class Body : Component() {
    @JvmField var shouts = 0
}

class Shout : Behavior {
    private lateinit var bodies: ComponentMapper<Body>

    override fun enter(agent: Agent) {
        bodies[agent.entity()].shouts++
    }
}

/** Kotlin marks a type whose nullness it does not know with `!`. */
inline fun <reified T> typeName(@Suppress("unused") value: T) =
    typeOf<T>().toString().substringBefore(' ').substringAfterLast('.')

fun main() {
    var steps = 0
    var batched = 0
    val guard = MachineBuilder("guard")
    val distance = guard.floatVar("distance", 40f)
    guard.state("patrol").to("chase").whenever("distance < 10")
    guard.state("chase").onUpdate { steps++ }.to("patrol").whenever { it[distance] > 15 }
    guard.state("chase").behavior(Shout::class.java).batch(Hook.UPDATE) { batched += it.size() }
    guard.state("chase").to("rest").whenever("tired()").run { agent -> agent[distance] = 40f }
    guard.state("rest").weight { 1f }.label("default").run { steps = 0 }.waitUntil { true }
    val machine = guard.condition("tired", { it.timeInState() > 60 }).build()

    val world = World(WorldConfigurationBuilder().with(HfsmPlugin(machine)).build())
    val hfsm = world.getSystem(Hfsm::class.java)
    var chases = 0
    hfsm.addListener(object : Listener {
        override fun entered(entity: Int, state: State) {
            if (state.name() == "chase") chases++
        }
    })
    hfsm.setFaultHandler { throw it }
    repeat(1000) {
        val entity = world.create()
        world.edit(entity).create(Body::class.java)
        hfsm.add(entity, machine)
        hfsm[entity, distance] = it % 100f
    }
    world.delta = 1 / 60f
    world.process()

    var shouts = 0
    hfsm.forEach(machine.state("chase")) { shouts += world.getMapper(Body::class.java)[it].shouts }
    println("$chases $shouts $steps $batched")
    Saves(world).run { load(save()) { it } }

    val chase = machine.state("chase")
    println(listOf(typeName(chase), typeName(chase.parent()), typeName(hfsm.path(0)), typeName(hfsm.previousState(0))))
}
