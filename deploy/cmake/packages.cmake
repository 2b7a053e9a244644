# What is installed beside the programs, and the .deb files that `cpack` makes of it all.

set(deploy "${PROJECT_SOURCE_DIR}/deploy")
set(share "${CMAKE_INSTALL_DATADIR}")

find_program(SCDOC scdoc)
find_program(GZIP gzip)
if(NOT SCDOC OR NOT GZIP)
  message(STATUS "Without scdoc and gzip, no manual pages are built")
endif()

function(golemist_install_extras program component)
  install(FILES "${deploy}/completions/golemist.bash" DESTINATION "${share}/bash-completion/completions"
          RENAME ${program} COMPONENT ${component})
  install(FILES "${deploy}/completions/golemist.fish" DESTINATION "${share}/fish/vendor_completions.d"
          RENAME ${program}.fish COMPONENT ${component})
  if(SCDOC AND GZIP)
    set(page "${PROJECT_BINARY_DIR}/${program}.6.gz")
    add_custom_command(
      OUTPUT "${page}"
      COMMAND "${deploy}/man/build.sh" $<TARGET_FILE:${program}> "${deploy}/man/${program}.scd" "${page}"
      DEPENDS ${program} "${deploy}/man/${program}.scd" "${deploy}/man/build.sh" "${deploy}/man/help.awk"
      VERBATIM)
    add_custom_target(${program}_manual ALL DEPENDS "${page}")
    install(FILES "${page}" DESTINATION "${CMAKE_INSTALL_MANDIR}/man6" COMPONENT ${component})
  endif()
endfunction()

golemist_install_extras(golemistd server)
if(GOLEMIST_CLIENT)
  golemist_install_extras(golemist client)
  golemist_install_extras(golemist-bot client)
endif()
install(FILES "${deploy}/completions/golemist.zsh" DESTINATION "${share}/zsh/vendor-completions"
        RENAME _golemist COMPONENT server)
install(DIRECTORY "${PROJECT_SOURCE_DIR}/schema" DESTINATION "${share}/golemist" COMPONENT server)

# The manual, and what it links to, lie as they do in the source. The page on the code stays there.
set(manual "${CMAKE_INSTALL_DOCDIR}")
install(FILES "${PROJECT_SOURCE_DIR}/CHANGELOG.md" DESTINATION "${manual}" COMPONENT server)
install(DIRECTORY "${PROJECT_SOURCE_DIR}/docs" "${PROJECT_SOURCE_DIR}/schema" DESTINATION "${manual}"
        COMPONENT server REGEX "/(architecture\\.md|sql)$" EXCLUDE)
install(DIRECTORY "${deploy}/public" "${deploy}/kubernetes" DESTINATION "${manual}/deploy"
        COMPONENT server)
install(FILES "${deploy}/ssh/play.conf" DESTINATION "${manual}/deploy/ssh" COMPONENT server)
install(DIRECTORY "${PROJECT_SOURCE_DIR}/common/data" DESTINATION "${manual}/common" COMPONENT server)

# These lie outside the prefix and need the package's user, so only the package has them.
install(FILES "${deploy}/debian/golemistd.service" DESTINATION /lib/systemd/system
        COMPONENT server EXCLUDE_FROM_ALL)
install(FILES "${deploy}/debian/golemistd.ini" DESTINATION /etc/golemist
        COMPONENT server EXCLUDE_FROM_ALL)
if(GOLEMIST_CLIENT)
  install(FILES "${deploy}/ssh/play.conf" "${deploy}/ssh/banner" DESTINATION /etc/golemist/ssh
          COMPONENT ssh EXCLUDE_FROM_ALL)
  install(FILES "${deploy}/debian/ssh/ssh-guests.conf"
          DESTINATION /lib/systemd/system/golemistd.service.d COMPONENT ssh EXCLUDE_FROM_ALL)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "Golemist Arena maintainers")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS avahi-daemon)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)

set(CPACK_DEBIAN_SERVER_PACKAGE_NAME golemist-server)
set(CPACK_DEBIAN_SERVER_DESCRIPTION "The server, with a systemd service that is off until enabled.")
set(CPACK_DEBIAN_SERVER_PACKAGE_DEPENDS "adduser, init-system-helpers")
set(CPACK_DEBIAN_SERVER_PACKAGE_CONTROL_EXTRA
    "${deploy}/debian/conffiles;${deploy}/debian/postinst;${deploy}/debian/prerm")

set(CPACK_DEBIAN_CLIENT_PACKAGE_NAME golemist)
set(CPACK_DEBIAN_CLIENT_DESCRIPTION "The game and its bot. Solo play runs the server for you.")
set(CPACK_DEBIAN_CLIENT_PACKAGE_DEPENDS "golemist-server (= ${PROJECT_VERSION})")
set(CPACK_DEBIAN_CLIENT_PACKAGE_RECOMMENDS "libopenal1, ncurses-term")

set(CPACK_DEBIAN_SSH_PACKAGE_NAME golemist-ssh)
set(CPACK_DEBIAN_SSH_DESCRIPTION "The game for guests, by ssh play@host. It is off until enabled.")
set(CPACK_DEBIAN_SSH_PACKAGE_DEPENDS
    "golemist (= ${PROJECT_VERSION}), ncurses-term, openssh-server (>= 1:8.4), passwd")
set(CPACK_DEBIAN_SSH_PACKAGE_CONTROL_EXTRA
    "${deploy}/debian/ssh/conffiles;${deploy}/debian/ssh/postinst;${deploy}/debian/ssh/prerm")
include(CPack)
