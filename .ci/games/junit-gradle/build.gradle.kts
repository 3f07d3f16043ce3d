plugins { java }

repositories {
    mavenCentral()
    mavenLocal()
}

dependencies {
    implementation("dev.hfsm:hfsm-ecs:1.0.0-SNAPSHOT")
}

dependencies {
    testImplementation("org.junit.jupiter:junit-jupiter:5.14.5")
    testRuntimeOnly("org.junit.platform:junit-platform-launcher")
}

tasks.test {
    useJUnitPlatform()
    inputs.dir("src/test/scenarios")
}
