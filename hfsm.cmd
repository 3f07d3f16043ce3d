@echo off
rem Runs the hfsm command from any folder. Builds its jar first if that is missing.
setlocal
set "jar=%~dp0tools\target\hfsm.jar"
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java"

rem Only the editor needs the web pages, and so Node.
set "page=%~dp0editor\target\classes\dev\hfsm\editor\pages\editor.html"
set "options="
if "%~1"=="edit" if not exist "%page%" set "options=-Peditor -DskipTests"
if not defined options if exist "%jar%" goto run

rem All of this goes to stderr, so that `hfsm diagram > file` holds the diagram alone.
>&2 echo hfsm: building "%jar%"
call mvn --batch-mode --quiet --file "%~dp0pom.xml" -Dquick -Dmaven.test.skip -pl tools -am %options% package >&2 <nul
if not errorlevel 1 goto run
>&2 echo hfsm: the build failed. It needs mvn on the PATH, and for the editor npm.
exit /b 1

:run
"%java%" -jar "%jar%" %*
exit /b %errorlevel%
