pdftx_room(rewrite USES scan base text pdf layout typeset LINKS ICU::uc)
