plugins {
    kotlin("jvm") version "2.3.21"
    application
}

repositories {
    mavenCentral()
    mavenLocal()
}

dependencies {
    implementation("dev.hfsm:hfsm-ecs:1.0.0-SNAPSHOT")
}

kotlin { compilerOptions { allWarningsAsErrors = true } }

application { mainClass = "MainKt" }
